// The handlers of pages and forms. A page's template gets the JSON that a use case returns, and these keys:
//
//   page      its `name`, `title`, `locale`, `theme`, `csrf`, `form_key`, `is_NAME`, and `here`, which is its
//             address, ending in "?" or "&" so that a query field can be appended
//   me        the `name`, `role`, `is_staff`, `is_any_staff` and `is_admin` of the user who is logged in
//   params    the fields of the request, except `body` and those with "password" in their names
//   refusal   after a form that failed: the error, with `lifts_at` if it ends at a known time
//   done      after a form that succeeded: the result of its use case
//   receipt   after a form: the `notices` of that result, and `is_repeat` or `is_gone`. The layout shows
//   these
//
// Every form includes _csrf.html, whose `form_key` is new each time that a page is rendered. A form that is
// sent again with the same key and fields has no second effect: see service/receipts.hpp. The browser is
// redirected to an address that names the receipt, so the result is still shown after a reload.
#pragma once

#include <functional>
#include <string>

#include "web/routes/route.hpp"

namespace judge {

struct Page {
  std::string name;  // of its template. Its title is the message page.title.NAME, unless `data` has a "title"
  std::function<json::object(RequestContext&)> data;
  std::string address;  // needed if one of its forms posts to another address
};

std::function<json::object(RequestContext&)> data_from(UseCase& use_case);

Response error_page(RequestContext& context, int status, const Error& error);
RouteHandler page_handler(Page page);

// Runs the use case once and redirects to `next_address`, a pattern for fill_address(). If there is no such
// address, or the use case fails, `page` is shown again.
RouteHandler form_handler(UseCase& use_case, Page page, std::string next_address = "");
// The same, and sets the session cookie to the `session` of the use case's result. "" removes the cookie.
RouteHandler session_form_handler(UseCase& use_case, Page page, std::string next_address);

}  // namespace judge

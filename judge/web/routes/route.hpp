// A route says which handler answers a method and a path, and who may call it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "service/site.hpp"
#include "web/http/http.hpp"
#include "web/pages/assets.hpp"
#include "web/pages/templates.hpp"

namespace judge {

// What a handler gets: the request, its parsed fields, and its caller.
struct RequestContext {
  Site& site;
  const Templates& templates;
  const Assets& assets;
  const Request& request;
  Caller caller;
  Fields fields;       // from the query, the body and the path; each overrides those before it
  std::string csrf;    // the token that the page's forms must send back
  std::string secret;  // the API token or the cookie of the request, if any
  std::string theme;
  std::vector<std::pair<std::string, std::string>> cookies_to_set;  // an empty value removes the cookie
};

using RouteHandler = std::function<Response(RequestContext&)>;

struct HttpRoute {
  // Decides how large the body may be, and which threads run the handler.
  enum class Load {
    light,
    hashes_password,
    takes_source,
    takes_source_and_input,
    takes_text_file,
    takes_file_to_decode,
    takes_archive,
    makes_archive,
    compares_sources
  };

  std::string method;
  std::string pattern;  // "{name}" stands for one segment, which becomes a field
  // Checked before the body is read. The use case checks it again, and makes all other access checks.
  std::optional<Role> least_role;
  RouteHandler handle;
  Load load = Load::light;
  // Whether the use case stores the Idempotency-Key itself, permanently. If not, the key gets a receipt.
  bool stores_idempotency_key = false;
};

// The `least_role` of a route that needs no account.
constexpr std::nullopt_t anyone = std::nullopt;

std::vector<HttpRoute> api_routes();
std::vector<HttpRoute> course_api_routes();
std::vector<HttpRoute> page_routes();
std::vector<HttpRoute> staff_problem_routes();
std::vector<HttpRoute> contest_page_routes();
std::vector<HttpRoute> course_page_routes();

RouteHandler json_handler(UseCase& use_case, int status = 200);
RouteHandler file_handler(NamedFile (&use_case)(Site&, const Caller&, const Fields&), std::string_view type);

// If the path matches the pattern, adds the value of each "{name}" to `fields` and returns true.
bool match_path(std::string_view pattern, std::string_view path, json::object& fields);

int status_of(const Error& error);
Response with_retry_after(Response response, const Error& error);
Response json_response(int status, const json::value& value);
Response download(NamedFile file, std::string_view type);
Response redirect_to(const std::string& path);

}  // namespace judge

#include <map>

#include "base/text/text.hpp"
#include "service/accounts/accounts.hpp"
#include "service/accounts/roster_import.hpp"
#include "service/accounts/user_admin.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/monitoring.hpp"
#include "service/problems/problem_lists.hpp"
#include "service/problems/problem_queries.hpp"
#include "service/submissions/submit.hpp"
#include "web/pages/comparison_page.hpp"
#include "web/pages/page.hpp"
#include "web/pages/solve_page.hpp"

namespace judge {
namespace {

// In the order of their names.
json::array tag_links(const json::object& list, const Fields& fields) {
  std::multimap<std::string, json::object> links;
  for (std::size_t index = 0; const json::value& each : list.at("tags").as_array()) {
    const std::string tag(each.as_string());
    const json::string& name = list.at("tag_names").at(index++).as_string();
    links.emplace(lower_case(name), json::object{{"name", name},
                                                 {"encoded", percent_encoded(tag)},
                                                 {"chosen", fields.maybe_line("tag") == tag}});
  }
  json::array sorted;
  for (auto& [name, link] : links) sorted.emplace_back(std::move(link));
  return sorted;
}

json::object problem_list_data(RequestContext& context) {
  const Fields& fields = context.fields;
  json::object data = list_problems(context.site, context.caller, fields);
  data["tags"] = tag_links(data, fields);
  const bool is_filtered =
      fields.has("q") || fields.has("tag") || fields.has("difficulty") || fields.has("track");
  data["is_filtered"] = is_filtered;
  if (is_filtered) return data;
  data["tracks"] = list_tracks(context.site, context.caller, {}).at("tracks");
  if (context.caller.user)
    data["suggested"] = show_next_problem(context.site, context.caller, {}).at("problem");
  return data;
}

// Someone who has solved everything is sent to the list.
Response go_to_next_problem(RequestContext& context) {
  const json::value problem = show_next_problem(context.site, context.caller, context.fields).at("problem");
  return redirect_to(problem.is_null() ? "/" : "/problems/" + percent_encoded(problem.at("id").as_string()));
}

json::object problem_data(RequestContext& context) {
  return with_editor(context, show_problem(context.site, context.caller, context.fields));
}

json::object users_data(RequestContext& context) {
  json::object data = list_users(context.site, context.caller, context.fields);
  for (json::value& user : data.at("users").as_array())
    user.as_object()["encoded"] = percent_encoded(user.at("name").as_string());
  if (data.at("next_after").is_string())
    data["more"] = "?after=" + percent_encoded(data.at("next_after").as_string()) +
                   (context.fields.has("q") ? "&q=" + percent_encoded(context.fields.line("q")) : "");
  return data;
}

json::object roster_data(RequestContext& context) {
  json::object data = list_contests(context.site, context.caller, context.fields);
  if (const json::value* reissue = context.fields.values.if_contains("reissue"))
    data.insert({{"reissues_unused", *reissue == "unused"}, {"reissues_all", *reissue == "all"}});
  return data;
}

Response static_file(RequestContext& context) { return context.assets.serve_static(context.request); }

}  // namespace

std::vector<HttpRoute> page_routes() {
  using enum HttpRoute::Load;
  using enum Role;
  const Page problem{"problem", problem_data};
  const Page login{"login", {}};
  const Page registration{"register", data_from(registration_terms)};
  const Page account{"account", data_from(list_tokens), "/account"};
  const Page roster{"staff_roster", roster_data};
  const Page users{"staff_users", users_data, "/staff/users"};
  return {
      {"GET", "/", anyone, page_handler({"problems", problem_list_data})},
      {"GET", "/problems", anyone, page_handler({"problems", problem_list_data})},
      {"GET", "/problems/{problem}", anyone, page_handler(problem)},
      {"POST", "/problems/{problem}", contestant, form_handler(submit, problem, "/submissions/{id}"),
       takes_source},
      {"GET", "/tracks/{track}", anyone, page_handler({"track", data_from(show_track)})},
      {"GET", "/next", anyone, go_to_next_problem},
      {"GET", "/submissions", contestant,
       page_handler(
           {"submissions", [](RequestContext& context) { return submissions_data(context, false); }})},
      {"GET", "/submissions/{id}", contestant, page_handler({"submission", submission_data})},
      {"GET", "/submissions/{id}/comparison", contestant, page_handler({"comparison", comparison_data})},
      {"GET", "/static/{name}", anyone, static_file},
      {"GET", "/static/{folder}/{name}", anyone, static_file},

      {"GET", "/login", anyone, page_handler(login)},
      {"POST", "/login", anyone, session_form_handler(start_session, login, "{next}"), hashes_password},
      {"GET", "/register", anyone, page_handler(registration)},
      {"POST", "/register", anyone, session_form_handler(register_account, registration, "{next}"),
       hashes_password},
      {"POST", "/logout", contestant, session_form_handler(end_session, account, "/")},
      {"GET", "/account", contestant, page_handler(account)},
      {"POST", "/account/password", contestant, form_handler(change_password, account), hashes_password},
      {"POST", "/account/tokens", contestant, form_handler(create_token, account), hashes_password},
      {"POST", "/account/tokens/{id}/revoke", contestant, form_handler(revoke_token, account, "/account")},

      {"GET", "/staff", setter, page_handler({"staff_queue", data_from(show_queue)})},
      {"GET", "/staff/submissions", contestant,
       page_handler(
           {"staff_submissions", [](RequestContext& context) { return submissions_data(context, true); }})},
      {"GET", "/staff/users", admin, page_handler(users)},
      {"POST", "/staff/users", admin, form_handler(add_user, users), hashes_password},
      {"POST", "/staff/users/{name}", admin, form_handler(change_user, users, "/staff/users")},
      {"POST", "/staff/users/{name}/password", admin, form_handler(reset_password, users), hashes_password},
      {"GET", "/staff/roster", admin, page_handler(roster)},
      {"POST", "/staff/roster", admin, form_handler(import_roster, roster), takes_text_file},
      {"POST", "/staff/invitations", admin, form_handler(create_invitation, users)},
  };
}

}  // namespace judge

#include "base/text.hpp"
#include "records/grade_record.hpp"
#include "service/accounts.hpp"
#include "service/browsing.hpp"
#include "service/monitoring.hpp"
#include "service/publishing.hpp"
#include "service/rejudging.hpp"
#include "service/submitting.hpp"
#include "web/page.hpp"

namespace judge {
namespace {

json::object catalogue_data(Exchange& exchange) {
  json::object data = list_problems(exchange.site, exchange.caller, exchange.fields);
  for (json::value& tag : data.at("tags").as_array()) {
    const json::string name = tag.as_string();
    tag = json::object{{"tag", name},
                       {"encoded", percent_encoded(name)},
                       {"chosen", exchange.fields.maybe_line("tag") == std::string(name)}};
  }
  return data;
}

json::object problem_data(Exchange& exchange) {
  Site& site = exchange.site;
  json::object data = show_problem(site, exchange.caller, exchange.fields);
  json::array languages = list_languages(site, exchange.caller, {}).at("languages").as_array();
  const json::value wanted =
      exchange.fields.has("language") ? exchange.fields.values.at("language") : json::value("cpp17");
  for (json::value& language : languages) {
    const json::object& limits = data.at("languages").at(language.at("id").as_string()).as_object();
    language.as_object().insert(limits.begin(), limits.end());
    language.as_object()["chosen"] = language.at("id") == wanted;
  }
  data["languages"] = std::move(languages);
  // In the units that Competitive Companion reads.
  data["seconds"] = to_text(Decimal{data.at("time_limit_ms").as_int64() * (Decimal::one / 1000)});
  data["megabytes"] = data.at("memory_limit_kib").as_int64() / 1024;
  if (exchange.caller.user)
    data["submissions"] =
        list_submissions(site, exchange.caller, {{{"problem", data.at("id")}, {"limit", 5}}})
            .at("submissions");
  return data;
}

json::object submission_data(Exchange& exchange) {
  json::object data = show_submission(exchange.site, exchange.caller, exchange.fields);
  data["source"] = decode_text(source_of(exchange.site, exchange.caller, exchange.fields).bytes);
  if (data.at("explanation") == "ready")
    data["explained"] = show_explanation(exchange.site, exchange.caller, exchange.fields);
  const json::object* failed = data.at("status") == "done" ? first_failure_in(data) : nullptr;
  data.emplace("first_failure", failed == nullptr ? json::value() : json::value(*failed));
  return data;
}

// With the address of the page after this one.
json::object submissions_data(Exchange& exchange, bool everyones) {
  Fields fields = exchange.fields;
  fields.values["all"] = everyones;
  if (!everyones) fields.values.erase("user");
  json::object data = list_submissions(exchange.site, exchange.caller, fields);
  std::map<std::string, std::string> titles;
  for (const OpenProblem& each : visible_problems(exchange.site, exchange.caller))
    titles[each.edition.id] = each.spec().title.in(exchange.caller.locale);
  for (json::value& each : data.at("submissions").as_array()) {
    const std::string& title = titles[std::string(each.at("problem").as_string())];
    each.as_object()["problem_title"] = title;
  }
  if (data.at("next_before").is_null()) return data;
  std::string older = "?before=" + std::to_string(data.at("next_before").as_int64());
  for (const char* name : {"user", "problem", "verdict"}) {
    if (fields.has(name))
      older.append("&").append(name).append("=").append(percent_encoded(fields.line(name)));
  }
  data["older"] = older;
  return data;
}

json::object users_data(Exchange& exchange) {
  json::object data = list_users(exchange.site, exchange.caller, exchange.fields);
  for (json::value& user : data.at("users").as_array())
    user.as_object()["encoded"] = percent_encoded(user.at("name").as_string());
  if (data.at("next_after").is_string())
    data["more"] = "?after=" + percent_encoded(data.at("next_after").as_string());
  return data;
}

}  // namespace

std::vector<HttpRoute> page_routes() {
  using enum HttpRoute::Load;
  using enum Role;
  constexpr std::nullopt_t anyone = std::nullopt;
  const Page problem{"problem", problem_data};
  const Page login{"login", {}};
  const Page registration{"register", data_from(registration_terms)};
  const Page account{"account", data_from(list_tokens), "/account"};
  const Page staff_problems{"staff_problems", data_from(list_problems), "/staff/problems"};
  const Page rejudges{"staff_rejudges", data_from(list_rejudges)};
  const Page rejudge{"staff_rejudge", data_from(show_rejudge), "/staff/rejudges"};
  const Page users{"staff_users", users_data, "/staff/users"};
  return {
      {"GET", "/", anyone, showing({"problems", catalogue_data})},
      {"GET", "/problems", anyone, showing({"problems", catalogue_data})},
      {"GET", "/problems/{problem}", anyone, showing(problem)},
      {"POST", "/problems/{problem}", contestant, acting(submit, problem, "/submissions/{id}"), takes_source},
      {"GET", "/submissions", contestant,
       showing({"submissions", [](Exchange& exchange) { return submissions_data(exchange, false); }})},
      {"GET", "/submissions/{id}", contestant, showing({"submission", submission_data})},
      {"GET", "/static/{name}", anyone,
       [](Exchange& exchange) {
         return exchange.assets.serve(exchange.fields.bytes("name"), exchange.request);
       }},

      {"GET", "/login", anyone, showing(login)},
      {"POST", "/login", anyone, acting(start_session, login, "{next}"), hashes_password},
      {"GET", "/register", anyone, showing(registration)},
      {"POST", "/register", anyone, acting(register_account, registration, "{next}"), hashes_password},
      {"POST", "/logout", contestant, acting(end_session, account, "/")},
      {"GET", "/account", contestant, showing(account)},
      {"POST", "/account/password", contestant, acting(change_password, account), hashes_password},
      {"POST", "/account/tokens", contestant, acting(create_token, account), hashes_password},
      {"POST", "/account/tokens/{id}/revoke", contestant, acting(revoke_token, account, "/account")},

      {"GET", "/staff", setter, showing({"staff_queue", data_from(show_queue)})},
      {"GET", "/staff/problems", setter, showing(staff_problems)},
      {"POST", "/staff/problems/{problem}", setter,
       acting(change_problem, staff_problems, "/staff/problems")},
      {"GET", "/staff/publications/{id}", setter,
       showing({"staff_publication", data_from(show_publication)})},
      {"GET", "/staff/submissions", setter,
       showing({"staff_submissions", [](Exchange& exchange) { return submissions_data(exchange, true); }})},
      {"GET", "/staff/rejudges", setter, showing(rejudges)},
      {"POST", "/staff/rejudges", setter, acting(start_rejudge, rejudges, "/staff/rejudges/{id}")},
      {"GET", "/staff/rejudges/{id}", setter, showing(rejudge)},
      {"POST", "/staff/rejudges/{id}/apply", setter, acting(apply_rejudge, rejudge, "/staff/rejudges/{id}")},
      {"POST", "/staff/rejudges/{id}/discard", setter,
       acting(discard_rejudge, rejudge, "/staff/rejudges/{id}")},
      {"GET", "/staff/users", admin, showing(users)},
      {"POST", "/staff/users", admin, acting(add_user, users), hashes_password},
      {"POST", "/staff/users/{name}", admin, acting(change_user, users, "/staff/users")},
      {"POST", "/staff/users/{name}/password", admin, acting(reset_password, users), hashes_password},
      {"POST", "/staff/invitations", admin, acting(create_invitation, users)},
  };
}

}  // namespace judge

// The pages of contests. Each page of a contest gets `contest` for its header, and `pulse`, from which its
// script can tell whether the page is out of date.
#include "base/text/text.hpp"
#include "service/contests/clarifications.hpp"
#include "service/contests/contest_admin.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/contests/registration.hpp"
#include "service/contests/settings/contest_changes.hpp"
#include "service/contests/team_admin.hpp"
#include "service/problems/problem_lists.hpp"
#include "service/similarity/contest_similarity.hpp"
#include "service/standings/contest_review.hpp"
#include "service/standings/standings_queries.hpp"
#include "service/submissions/submit.hpp"
#include "web/pages/page.hpp"
#include "web/pages/race_chart.hpp"
#include "web/pages/similarity_pages.hpp"
#include "web/pages/solve_page.hpp"

namespace judge {
namespace {

constexpr std::int64_t rows_on_a_page = 100;

// These pages may be on a projector, so even an organiser sees frozen results unless they ask for the real
// ones.
Fields view_fields(const RequestContext& context) {
  const Fields& params = context.fields;
  return {{{"contest", params.line("contest")},
           {"public", !params.flag("unfrozen")},
           {"virtual", params.flag("virtual")}}};
}

Page contest_page(const std::string& name, const std::string& address,
                  std::function<json::object(RequestContext&)> page_data = {}) {
  const auto all_data = [page_data = std::move(page_data)](RequestContext& context) {
    // The pulse is read first, so that it is never newer than the page.
    json::object pulse = contest_live_state(context.site, context.caller, view_fields(context));
    json::object data = page_data ? page_data(context) : json::object();
    data["pulse"] = std::move(pulse);
    json::object contest = show_contest(context.site, context.caller, context.fields);
    json::array public_problems;
    for (json::value& problem : contest.at("problems").as_array()) {
      problem.as_object()["is_current"] = data.contains("label") && problem.at("label") == data.at("label");
      if (Fields{problem.as_object()}.maybe_flag("hidden") == false) public_problems.push_back(problem);
    }
    data["public_problems"] = std::move(public_problems);
    data["contest"] = std::move(contest);
    data.emplace("title", json::value(data.at("contest").at("title")));
    return data;
  };
  return {name, all_data, address.empty() ? "" : "/contests/{contest}" + (address == "/" ? "" : address)};
}

json::object contests_data(RequestContext& context) {
  const json::object all = list_contests(context.site, context.caller, {});
  json::object data{{"running", json::array()}, {"upcoming", json::array()}, {"over", json::array()}};
  for (const json::value& contest : all.at("contests").as_array())
    data.at(contest.at("status").as_string()).as_array().push_back(contest);
  std::ranges::reverse(data.at("upcoming").as_array());
  return data;
}

json::object overview_data(RequestContext& context) {
  if (!contest_access(context.site, context.caller, context.fields).is_admitted()) return {};
  // This page may be on a projector too.
  return list_clarifications(context.site, context.caller,
                             {{{"contest", context.fields.line("contest")}, {"public", true}}});
}

// A form that answers a question also has a field `public`, which does not choose the view.
json::object clarifications_data(RequestContext& context) {
  const bool is_public = context.request.method != "POST" && context.fields.flag("public");
  json::object data = list_clarifications(
      context.site, context.caller, {{{"contest", context.fields.line("contest")}, {"public", is_public}}});
  data["is_public_view"] = is_public;
  if (is_public || !contest_access(context.site, context.caller, context.fields).is_organiser) return data;
  // The rest is for the forms that correct announcements.
  const json::value problems = show_contest(context.site, context.caller, context.fields).at("problems");
  for (json::value& each : data.at("clarifications").as_array()) {
    if (!each.at("question").is_null()) continue;
    json::array choices;
    for (const json::value& problem : problems.as_array()) {
      choices.emplace_back(json::object{{"value", problem.at("id")},
                                        {"letter", problem.at("label")},
                                        {"title", problem.at("title")},
                                        {"chosen", problem.at("label") == each.at("label")}});
    }
    const bool was_refused = context.request.method == "POST" && context.fields.has("text") &&
                             context.fields.maybe_line("id") == std::to_string(each.at("id").as_int64());
    each.as_object().insert({{"choices", std::move(choices)}, {"was_refused", was_refused}});
  }
  return data;
}

// Before the start, the page offers the contest's own problems and then those of the catalogue.
json::object manage_data(RequestContext& context) {
  json::object data = list_teams(context.site, context.caller, context.fields);
  const json::object contest = show_contest(context.site, context.caller, context.fields);
  std::vector<std::string> logins;
  for (const json::value& person : contest.at("organisers").as_array())
    logins.emplace_back(person.at("login").as_string());
  data["organiser_logins"] = join(logins, ", ");
  if (contest.at("status") != "upcoming") return data;
  json::array offered = contest.at("problems").as_array();
  std::vector<std::string> ids;
  for (const json::value& problem : offered) ids.emplace_back(problem.at("id").as_string());
  const json::object catalogue = list_problems(context.site, context.caller, {});
  for (const json::value& problem : catalogue.at("problems").as_array()) {
    if (std::ranges::count(ids, std::string(problem.at("id").as_string())) == 0) offered.push_back(problem);
  }
  data.insert({{"problems", std::move(offered)}, {"problem_ids", join(ids, ", ")}});
  return data;
}

json::object standings_data(RequestContext& context) {
  Fields fields = view_fields(context);
  const std::int64_t offset =
      context.fields.has("offset") ? context.fields.integer("offset", 0, INT32_MAX) : 0;
  fields.values.insert({{"offset", offset}, {"limit", rows_on_a_page}});
  json::object data = show_standings(context.site, context.caller, fields);
  const json::value own_id = data.at("own").is_null() ? json::value() : data.at("own").at("team_id");
  bool own_is_shown = false;
  for (json::value& row : data.at("rows").as_array()) {
    const bool is_own = row.at("team_id") == own_id;
    row.as_object()["is_own"] = is_own;
    own_is_shown = own_is_shown || is_own;
  }
  data["own_elsewhere"] = !own_id.is_null() && !own_is_shown;
  const auto link = [&](std::int64_t from) {
    return "?offset=" + std::to_string(from) + (fields.values.at("public") == false ? "&unfrozen=true" : "") +
           (fields.values.at("virtual") == true ? "&virtual=true" : "");
  };
  if (offset > 0) data["higher"] = link(std::max<std::int64_t>(offset - rows_on_a_page, 0));
  if (offset + rows_on_a_page < data.at("teams").to_number<std::int64_t>())
    data["lower"] = link(offset + rows_on_a_page);
  data["race"] = race_chart(show_race(context.site, context.caller, fields));
  return data;
}

json::object contest_submissions_data(RequestContext& context) {
  const bool everyones = contest_access(context.site, context.caller, context.fields).is_organiser;
  json::object data = submissions_data(context, everyones);
  data["everyones"] = everyones;
  return data;
}

json::object contest_problem_data(RequestContext& context) {
  return with_editor(context, show_contest_problem(context.site, context.caller, context.fields));
}

// The page's script fetches the steps. This only checks that the caller may see them.
json::object reveal_data(RequestContext& context) {
  require_reveal(contest_access(context.site, context.caller, context.fields));
  return {};
}

}  // namespace

std::vector<HttpRoute> contest_page_routes() {
  using enum HttpRoute::Load;
  using enum Role;
  const Page creation{"staff_contests", data_from(list_problems)};
  const Page overview = contest_page("contest", "/", overview_data);
  const Page problem = contest_page("problem", "", contest_problem_data);
  const Page questions = contest_page("contest_clarifications", "/clarifications", clarifications_data);
  const Page manage = contest_page("contest_manage", "/manage", manage_data);
  const auto manage_form = [&](UseCase& use_case) { return form_handler(use_case, manage, manage.address); };
  return {
      {"GET", "/contests", anyone, page_handler({"contests", contests_data})},
      {"GET", "/staff/contests", setter, page_handler(creation)},
      {"POST", "/staff/contests", setter, form_handler(create_contest, creation, "/contests/{id}/manage"),
       takes_text_file},

      {"GET", "/contests/{contest}", anyone, page_handler(overview)},
      {"POST", "/contests/{contest}/join", contestant,
       form_handler(join_contest, overview, overview.address)},
      {"POST", "/contests/{contest}/leave", contestant,
       form_handler(leave_contest, overview, overview.address)},
      {"POST", "/contests/{contest}/virtual", contestant,
       form_handler(start_virtual, overview, overview.address)},
      {"GET", "/contests/{contest}/problems/{problem}", anyone, page_handler(problem)},
      {"POST", "/contests/{contest}/problems/{problem}", contestant,
       form_handler(submit, problem, "/submissions/{id}"), takes_source},
      {"GET", "/contests/{contest}/standings", anyone,
       page_handler(contest_page("contest_standings", "", standings_data))},
      {"GET", "/contests/{contest}/submissions", contestant,
       page_handler(contest_page("contest_submissions", "", contest_submissions_data))},
      {"GET", "/contests/{contest}/clarifications", anyone, page_handler(questions)},
      {"POST", "/contests/{contest}/clarifications", contestant,
       form_handler(ask_question, questions, questions.address)},
      {"GET", "/contests/{contest}/reveal", anyone,
       page_handler(contest_page("contest_reveal", "", reveal_data))},

      // For its organisers. A co-organiser may have any role.
      {"POST", "/contests/{contest}/clarifications/{id}/answer", contestant,
       form_handler(answer_question, questions, questions.address)},
      {"POST", "/contests/{contest}/announcements", contestant,
       form_handler(announce, questions, questions.address)},
      {"POST", "/contests/{contest}/announcements/{id}", contestant,
       form_handler(correct_announcement, questions, questions.address)},
      {"GET", "/contests/{contest}/review", contestant,
       page_handler(contest_page("contest_review", "", data_from(show_review)))},
      {"GET", "/contests/{contest}/similarity", contestant,
       page_handler(contest_page("contest_similarity", "", similarity_data(show_contest_similarity))),
       compares_sources},
      {"GET", "/contests/{contest}/similarity/{a}/{b}", contestant,
       page_handler(contest_page("contest_similar_pair", "", similar_pair_data(show_contest_pair))),
       compares_sources},
      {"GET", "/contests/{contest}/manage", contestant, page_handler(manage)},
      {"POST", "/contests/{contest}/manage", contestant, manage_form(change_contest)},
      {"POST", "/contests/{contest}/end", contestant, manage_form(end_contest)},
      {"POST", "/contests/{contest}/unfreeze", contestant,
       form_handler(unfreeze_contest, manage, "/contests/{contest}/standings")},
      {"POST", "/contests/{contest}/delete", setter, form_handler(delete_contest, manage, "/contests")},
      {"POST", "/contests/{contest}/problems/{problem}/pin", contestant, manage_form(pin_problem)},
      {"POST", "/contests/{contest}/teams", contestant, manage_form(add_team)},
      {"POST", "/contests/{contest}/teams/{team}", contestant, manage_form(change_team)},
      {"POST", "/contests/{contest}/teams/{team}/remove", contestant, manage_form(remove_team)},
      {"POST", "/contests/{contest}/members/{member}/move", contestant, manage_form(move_member)},
      {"POST", "/contests/{contest}/members/{member}/remove", contestant, manage_form(remove_member)},
  };
}

}  // namespace judge

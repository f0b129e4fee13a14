#include "web/pages/solve_page.hpp"

#include "base/text/text.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/courses/code_comments.hpp"
#include "service/submissions/problem_filter.hpp"
#include "service/submissions/submission_queries.hpp"
#include "web/pages/cause_data.hpp"
#include "web/pages/page_parts.hpp"

namespace judge {
namespace {

constexpr std::string_view first_offered_language = "cpp17";

// A template cannot look a member up by a key, so each sample gets a list of its calls in these languages.
void add_sample_calls(json::object& problem, const json::array& languages) {
  for (const json::value& language : languages) {
    const json::string id = language.at("id").as_string();
    for (json::value& sample : problem.at("samples").as_array()) {
      json::object call = sample.at("calls").at(id).as_object();
      call.insert({{"id", id}, {"name", language.at("name")}, {"chosen", language.at("chosen")}});
      sample.as_object().emplace("language_calls", json::array()).first->value().as_array().push_back(call);
    }
  }
}

// A browser that has no drafts starts in the language of the user's latest submission, if the problem has it.
json::value first_language(RequestContext& context, const json::object& problem_languages) {
  if (context.fields.has("language")) return context.fields.values.at("language");
  if (context.caller.user) {
    const json::object latest = list_submissions(context.site, context.caller, {{{"limit", 1}}});
    for (const json::value& submission : latest.at("submissions").as_array()) {
      if (problem_languages.contains(submission.at("language").as_string())) return submission.at("language");
    }
  }
  return json::string(first_offered_language);
}

// The other results of a function are shown as the values that it returned.
void show_returned_values(json::value& explanation) {
  json::error_code absent;
  json::value* others = explanation.find_pointer("/counterexample/other_results", absent);
  if (others == nullptr) return;
  for (json::value& other : others->as_array()) {
    if (const json::value* returned = other.as_object().if_contains("returned_value"))
      other.at("actual") = *returned;
  }
}

void add_comments(json::object& data, RequestContext& context, std::string_view source) {
  json::object found = list_comments(context.site, context.caller, context.fields);
  const std::vector<std::string_view> lines = split_lines(source);
  for (json::value& comment : found.at("comments").as_array()) {
    if (comment.at("line").is_null()) continue;
    const std::string_view code = trimmed(lines.at(comment.at("line").to_number<std::size_t>() - 1));
    comment.as_object()["code"] = abbreviated(code, 120);
  }
  data.insert(found.begin(), found.end());
  data["line_count"] = lines.size();
}

// Each filter that is set, as "&NAME=VALUE".
std::string filter_query(const Fields& fields) {
  std::string query;
  for (const char* name : {"user", "q", "kind", "problem", "verdict", "contest"}) {
    if (fields.has(name))
      query.append("&").append(name).append("=").append(percent_encoded(fields.line(name)));
  }
  return query;
}

// Changes `fields` so that they list the one problem that the filter may mean, or else nothing. Returns what
// the page says of that, which is null if the filter names a problem exactly.
json::value resolve_problem_filter(const RequestContext& context, Fields& fields) {
  if (!fields.has("problem")) return nullptr;
  const FilteredProblem found = filtered_problem(context.site, context.caller, fields);
  if (found.id) {
    fields.values["problem"] = *found.id;
    return nullptr;
  }
  json::array choices;
  for (const ProblemSummary& each : found.similar) {
    fields.values["problem"] = each.id;
    choices.emplace_back(json::object{{"title", each.title.in(context.caller.locale)},
                                      {"address", "?" + filter_query(fields).substr(1)}});
  }
  const bool is_guessed = choices.size() == 1;
  if (!is_guessed) {
    fields.values.erase("problem");
    fields.values["before"] = 1;  // no submission has a lower number
  }
  return json::object{{"is_guessed", is_guessed}, {"choices", std::move(choices)}};
}

}  // namespace

json::object with_editor(RequestContext& context, json::object data) {
  Site& site = context.site;
  json::array offered = list_languages(site, context.caller, {}).at("languages").as_array();
  const json::value wanted = first_language(context, data.at("languages").as_object());
  json::array languages;
  for (json::value& language : offered) {
    // A function problem has limits only for the languages that can call a function.
    const json::value* limits = data.at("languages").as_object().if_contains(language.at("id").as_string());
    if (limits == nullptr) continue;
    language.as_object().insert(limits->as_object().begin(), limits->as_object().end());
    language.as_object()["chosen"] = language.at("id") == wanted;
    if (const json::value* starter =
            data.at("starters").as_object().if_contains(language.at("id").as_string()))
      language.as_object()["starter"] = *starter;
    languages.push_back(std::move(language));
  }
  if (data.contains("function")) add_sample_calls(data, languages);
  data["languages"] = std::move(languages);
  add_plain_limits(data);
  Fields latest{{{"problem", data.at("id")}, {"limit", 5}}};
  if (data.contains("label")) latest.values["contest"] = context.fields.line("contest");
  if (context.caller.user)
    data["submissions"] = list_submissions(site, context.caller, latest).at("submissions");
  return data;
}

json::object submission_data(RequestContext& context) {
  const Locale locale = context.caller.locale;
  const SubmissionRecord submission = visible_submission(context.site, context.caller, context.fields);
  json::object data = json_of(submission, locale);
  const std::string source = decode_text(source_of(context.site, context.caller, context.fields).bytes);
  data["source"] = source;
  if (submission.explanation == ExplanationStatus::ready || submission.has_counterexample) {
    const ExplanationSoFar explained = explanation_so_far(context.site, context.caller, context.fields);
    if (explained.record) data["cause"] = cause_data(*explained.record, source, locale);
    show_returned_values(data["explained"] = explained.to_json(locale));
  }
  const TestRecord* failed = submission.is_done() ? submission.detail.first_failure() : nullptr;
  data["first_failure"] = failed == nullptr ? json::value() : json_of(*failed, locale);
  add_comments(data, context, source);
  if (!submission.summary.contest) return data;
  const Fields in_contest{{{"contest", *submission.summary.contest}, {"public", true}}};
  data["pulse"] = contest_live_state(context.site, context.caller, in_contest);
  data["contest"] = show_contest(context.site, context.caller, in_contest);
  return data;
}

json::object submissions_data(RequestContext& context, bool everyones) {
  Fields fields = context.fields;
  fields.values["all"] = everyones;
  if (!everyones) {
    fields.values.erase("user");
    fields.values.erase("q");
  }
  json::value inexact_filter = resolve_problem_filter(context, fields);
  json::object data = list_submissions(context.site, context.caller, fields);
  data["inexact_filter"] = std::move(inexact_filter);
  std::map<std::string, std::string> titles;
  for (const LoadedVersion& each : visible_problems(context.site, context.caller))
    titles[each.problem_version.id] = each.spec().title.in(context.caller.locale);
  if (fields.has("contest")) {
    const json::object contest = show_contest(context.site, context.caller, fields);
    for (const json::value& each : contest.at("problems").as_array())
      titles[std::string(each.at("id").as_string())] = each.at("title").as_string();
  }
  for (json::value& each : data.at("submissions").as_array()) {
    const std::string& title = titles[std::string(each.at("problem").as_string())];
    each.as_object()["problem_title"] = title;
    const json::value team = each.at("team");
    if (team != each.at("user") && team != each.at("full_name")) each.as_object()["shown_team"] = team;
  }
  if (data.at("next_before").is_null()) return data;
  data["older"] = "?before=" + std::to_string(data.at("next_before").as_int64()) + filter_query(fields);
  return data;
}

}  // namespace judge

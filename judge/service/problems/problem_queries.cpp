#include "service/problems/problem_queries.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/text/text.hpp"
#include "problem/aliases.hpp"
#include "records/curriculum_record.hpp"
#include "service/contests/contest_access.hpp"
#include "service/courses/course_queries.hpp"
#include "service/courses/homework_help.hpp"
#include "service/problems/statement_record.hpp"
#include "service/submissions/source_upload.hpp"
#include "service/submissions/viewer_rights.hpp"

namespace judge {
namespace {

// The hidden problems that the caller may read, but not pass on.
std::set<std::string> problems_of_courses(Site& site, const Caller& caller) {
  return caller.id() ? site.database->read(courses::problems_for, *caller.id()) : std::set<std::string>();
}

bool may_see(Site& site, const Caller& caller, const ProblemVersion& problem) {
  return may_assign(caller, problem) || problems_of_courses(site, caller).contains(problem.id);
}

// An alias that is written exactly so comes before the one that the name stands for.
std::vector<LoadedVersion>::const_iterator with_alias(const std::vector<LoadedVersion>& all,
                                                      const std::string& name) {
  const auto find_exactly = [&](const std::string& alias) {
    return std::ranges::find_if(
        all, [&](const LoadedVersion& each) { return std::ranges::count(each.spec().aliases, alias) > 0; });
  };
  const auto found = find_exactly(name);
  return found != all.end() ? found : find_exactly(alias_meant_by(name));
}

// Empty unless the caller is a student.
json::array homework_json_for(Connection& db, const Caller& caller, const std::string& problem) {
  json::array all;
  if (!caller.id()) return all;
  for (const auto& [course, homework, due_at] : homework_with(db, problem, caller.id())) {
    json::object record = homework_summary(course, homework, due_at);
    record.insert({{"course", course.id}, {"course_title", course.title}});
    all.emplace_back(std::move(record));
  }
  return all;
}

}  // namespace

std::map<std::string, ProblemProgress> progress_for(Site& site, const Caller& caller) {
  if (!caller.id()) return {};
  return site.database->read(submissions::progress_of, *caller.id());
}

void add_callers_view(json::object& record, const ProblemVersion& problem, const Caller& caller,
                      const std::map<std::string, ProblemProgress>& progress) {
  record.insert({{"version", problem.version},
                 {"hidden", problem.hidden},
                 {"may_manage", caller.manages(problem.setter)},
                 {"progress", nullptr}});
  if (const auto own = progress.find(problem.id); own != progress.end())
    record["progress"] = json::object{{"solved", own->second.solved},
                                      {"best_score", json_number(own->second.best_score)},
                                      {"submissions", own->second.submissions}};
  if (!caller.manages(problem.setter)) return;
  record.insert({{"setter", problem.setter ? json::value(problem.setter_name) : json::value()},
                 {"published_at", iso_time(problem.published_at)}});
  if (problem.embargo_until) record["embargo_ends_at"] = iso_time(*problem.embargo_until);
}

std::vector<LoadedVersion> problems_where(Site& site,
                                          const std::function<bool(const ProblemVersion&)>& is_wanted) {
  std::vector<LoadedVersion> all;
  for (const ProblemVersion& problem : site.database->read(problems::list)) {
    try {
      if (is_wanted(problem)) all.push_back({problem, site.problem_cache.open_spec(problem)});
    } catch (const StoreFailure&) {
      throw;
    } catch (const JudgeFailure& failure) {
      spdlog::debug("{}", printable_line(failure.what()));
    }
  }
  return all;
}

std::vector<LoadedVersion> visible_problems(Site& site, const Caller& caller) {
  const std::set<std::string> assigned = problems_of_courses(site, caller);
  std::vector<LoadedVersion> all = problems_where(site, [&](const ProblemVersion& problem) {
    return may_assign(caller, problem) || assigned.contains(problem.id);
  });
  std::ranges::stable_sort(all, {}, [](const LoadedVersion& each) { return each.spec().learning_order(); });
  return all;
}

LoadedVersion find_problem(Site& site, const Caller& caller, const std::string& name) {
  const std::optional<ProblemVersion> problem = site.database->read(problems::newest, name);
  if (problem && may_see(site, caller, *problem)) return {*problem, site.problem_cache.open(*problem)};
  const std::vector<LoadedVersion> all = visible_problems(site, caller);
  if (const auto found = with_alias(all, name); found != all.end())
    return {found->problem_version, site.problem_cache.open(found->problem_version)};
  throw not_found(message("catalogue.unknown", name));
}

std::vector<LoadedVersion> assignable_problems(Site& site, const Caller& caller) {
  std::vector<LoadedVersion> all = visible_problems(site, caller);
  std::erase_if(all, [&](const LoadedVersion& each) { return !may_assign(caller, each.problem_version); });
  return all;
}

ProblemVersion problem_among(const std::vector<LoadedVersion>& all, const PlacedName& name) {
  std::vector<std::string> ids;
  ids.reserve(all.size());
  for (const LoadedVersion& each : all) ids.push_back(each.problem_version.id);
  auto found = all.begin() + (std::ranges::find(ids, name.text) - ids.begin());
  if (found == all.end()) found = with_alias(all, name.text);
  if (found != all.end()) return found->problem_version;
  const Message unknown = message("text.then", message("catalogue.unknown", abbreviated(name.text)),
                                  message("contest.publish_first"));
  throw BadInput(name.where, with_suggestion(unknown, name.text, ids));
}

ProblemVersion managed_version(Site& site, const Caller& caller, const Fields& fields) {
  caller.require(Role::setter);
  // Look it up by id first, which works even if the problem fails to load.
  const std::string name = fields.line("problem");
  const auto by_id = site.database->read(problems::newest, name);
  ProblemVersion problem =
      by_id && may_see(site, caller, *by_id) ? *by_id : find_problem(site, caller, name).problem_version;
  if (!caller.manages(problem.setter)) throw forbidden(message("refusal.not_yours"));
  return problem;
}

json::object problem_json(Site& site, const Caller& caller, const LoadedVersion& found) {
  site.viewed_problems.add(found.problem_version);
  const bool withheld = site.database->read(is_withheld, caller, found.problem_version.id);
  // The reference's frames may show its method.
  json::object record = statement_page_json(found.problem(), site.config.languages,
                                            withheld ? nullptr : &site.cache, caller.locale);
  if (withheld) record = withheld_problem(record);
  add_tag_names(record, site.curriculum, caller.locale);
  add_callers_view(record, found.problem_version, caller, progress_for(site, caller));
  record["withheld"] = withheld;
  return record;
}

json::object show_problem(Site& site, const Caller& caller, const Fields& fields) {
  const LoadedVersion found = find_problem(site, caller, fields.line("problem"));
  json::object record = problem_json(site, caller, found);
  json::array running;
  bool is_in_use = false;
  site.database->read([&](Connection& db) {
    record["homework"] = homework_json_for(db, caller, found.problem_version.id);
    is_in_use = !is_editorial_released(db, caller, found.problem_version.id);
    for (const Contest& contest : contests::running_with(db, found.problem_version.id, caller.id())) {
      is_in_use = true;
      if (contest_access(db, caller, contest).may_see_problems())
        running.emplace_back(json::object{{"id", contest.id}, {"title", contest.title}});
    }
  });
  // A contest or a homework may allow explanations of mistakes, but an editorial gives the solution.
  const bool shows_editorial = !is_in_use || caller.manages(found.problem_version.setter);
  record["editorial_html"] = shows_editorial ? editorial_html(found.spec(), caller.locale) : "";
  record["running_contests"] = std::move(running);
  return record;
}

json::object change_problem(Site& site, const Caller& caller, const Fields& fields) {
  const ProblemVersion problem = managed_version(site, caller, fields);
  const std::optional<bool> hidden = fields.maybe_flag("hidden");
  if (hidden == false && problem.embargo_until)
    throw conflict(message("publish.embargo_holds", local_time(*problem.embargo_until, "UTC")))
        .lasting_until(*problem.embargo_until);
  if (hidden) site.database->write([&](Connection& db) { problems::set_hidden(db, problem.id, *hidden); });
  return {{"id", problem.id}, {"hidden", hidden.value_or(problem.hidden)}};
}

json::object list_languages(Site& site, const Caller& /*caller*/, const Fields& /*fields*/) {
  json::array records;
  for (const Language* language : offered_languages(site)) {
    records.emplace_back(json::object{
        {"id", language->id}, {"name", language->name}, {"extensions", json_texts(language->extensions)}});
  }
  return {{"languages", std::move(records)}};
}

}  // namespace judge

#include "service/problems/problem_lists.hpp"

#include <algorithm>
#include <set>

#include "base/text/text.hpp"
#include "problem/listing/filter.hpp"
#include "records/curriculum_record.hpp"
#include "records/problem_record.hpp"
#include "service/problems/problem_queries.hpp"
#include "service/submissions/viewer_rights.hpp"

namespace judge {
namespace {

// The published problems, as one caller may see them.
class CallersProblems {
 public:
  // A track names the method, so it leaves out the problems that a contest withholds.
  enum class Scope { all, for_study };

  CallersProblems(Site& site, const Caller& caller, Scope scope)
      : curriculum_(site.curriculum),
        caller_(caller),
        results_(progress_for(site, caller)),
        withheld_(site.database->read([&](Connection& db) { return withheld_problems(db, caller); })) {
    for (const LoadedVersion& each : visible_problems(site, caller)) {
      ProblemSummary problem = summary_of(each.spec());
      versions_.emplace(problem.id, each.problem_version);
      if (const auto own = results_.find(problem.id); own != results_.end()) {
        progress_.latest_submission[problem.id] = own->second.latest_submission;
        if (own->second.solved) progress_.solved.insert(problem.id);
      }
      if (withheld_.contains(problem.id)) {
        if (scope == Scope::for_study) continue;
        problem.aliases.clear();
        problem.tags.clear();
      }
      problems_.push_back(std::move(problem));
    }
  }

  // In learning order. A withheld problem has no tags or aliases, so that no search reveals them.
  [[nodiscard]] const std::vector<ProblemSummary>& problems() const { return problems_; }
  // The number of problems, including those outside the scope.
  [[nodiscard]] std::size_t total() const { return versions_.size(); }
  [[nodiscard]] const StudyProgress& progress() const { return progress_; }

  [[nodiscard]] json::object row(const ProblemSummary& problem) const {
    json::object record = json_of(problem, caller_.locale);
    if (withheld_.contains(problem.id)) record = withheld_problem(record);
    record["is_function"] = problem.is_function;
    add_tag_names(record, curriculum_, caller_.locale);
    add_callers_view(record, versions_.at(problem.id), caller_, results_);
    return record;
  }

  [[nodiscard]] json::array rows(const std::vector<ProblemSummary>& problems) const {
    json::array records;
    for (const ProblemSummary& problem : problems) records.emplace_back(row(problem));
    return records;
  }

 private:
  const Curriculum& curriculum_;
  const Caller& caller_;
  std::map<std::string, ProblemProgress> results_;
  std::set<std::string> withheld_;
  std::map<std::string, ProblemVersion> versions_;
  std::vector<ProblemSummary> problems_;
  StudyProgress progress_;
};

const Track& requested_track(const Site& site, const Fields& fields) {
  const std::string id = fields.line("track");
  const Track* track = site.curriculum.find_track(id);
  if (track == nullptr) throw not_found(site.curriculum.unknown_track(id));
  return *track;
}

ProblemFilter requested_filter(const Site& site, const Fields& fields) {
  ProblemFilter filter{fields.has("q") ? valid_utf8(fields.bytes("q")) : ""};
  if (fields.has("tag")) filter.tags = {fields.line("tag")};
  if (fields.has("track")) filter.track = &requested_track(site, fields);
  if (fields.has("difficulty")) {
    filter.difficulty = parse_difficulty_range(fields.line("difficulty"));
    if (!filter.difficulty) throw BadInput(message("field.bad", "difficulty", message("list.a_difficulty")));
  }
  return filter;
}

}  // namespace

json::object list_problems(Site& site, const Caller& caller, const Fields& fields) {
  const ProblemFilter filter = requested_filter(site, fields);
  using Scope = CallersProblems::Scope;
  const CallersProblems listed(site, caller, filter.track == nullptr ? Scope::all : Scope::for_study);
  std::set<std::string> tags;
  for (const ProblemSummary& problem : listed.problems())
    tags.insert(problem.tags.begin(), problem.tags.end());
  json::object record{
      {"problems", listed.rows(matching_problems(listed.problems(), filter, site.curriculum))},
      {"tags", json_texts({tags.begin(), tags.end()})},
      {"total", listed.total()},
      {"solved", listed.progress().solved.size()}};
  if (record.at("problems").as_array().empty() && !filter.words.empty())
    record["similar"] = listed.rows(similar_problems(listed.problems(), filter.words, site.curriculum));
  add_tag_names(record, site.curriculum, caller.locale);
  return record;
}

json::object list_tracks(Site& site, const Caller& caller, const Fields& /*fields*/) {
  const CallersProblems listed(site, caller, CallersProblems::Scope::for_study);
  return {{"tracks", tracks_json(site.curriculum, listed.problems(), listed.progress(), caller.locale)}};
}

json::object show_track(Site& site, const Caller& caller, const Fields& fields) {
  const Track& track = requested_track(site, fields);
  const CallersProblems listed(site, caller, CallersProblems::Scope::for_study);
  const std::vector<ProblemSummary> in_track = problems_of(track, listed.problems());
  json::object record = track_json(track, in_track, listed.progress(), caller.locale);
  record["problems"] = listed.rows(in_track);
  return record;
}

json::object show_next_problem(Site& site, const Caller& caller, const Fields& fields) {
  const CallersProblems listed(site, caller, CallersProblems::Scope::for_study);
  std::optional<NextProblem> next;
  if (fields.has("track")) {
    const Track& track = requested_track(site, fields);
    if (auto problem = next_among(problems_of(track, listed.problems()), listed.progress()))
      next = NextProblem{std::move(*problem), &track};
  } else {
    next = next_in_curriculum(site.curriculum, listed.problems(), listed.progress());
  }
  json::object record{{"problem", nullptr}, {"track", nullptr}};
  if (next) record["problem"] = listed.row(next->problem);
  if (next && next->track != nullptr)
    record["track"] = track_json(*next->track, problems_of(*next->track, listed.problems()),
                                 listed.progress(), caller.locale);
  return record;
}

}  // namespace judge

#include "service/submissions/related_submissions.hpp"

#include <algorithm>
#include <set>

#include "service/contests/contest_queries.hpp"
#include "service/submissions/submission_queries.hpp"

namespace judge {
namespace {

bool can_be_run(const Spec& spec, const CounterexampleRecord& found) {
  if (found.input.empty() || std::ranges::count(found.cut, "input") > 0) return false;
  try {
    read_input(spec, found.input, "input");
    return true;
  } catch (const BadInput&) {
    return false;  // it was found for another version of the problem
  }
}

}  // namespace

json::object list_counterexamples(Site& site, const Caller& caller, const Fields& fields) {
  constexpr std::size_t most = 20;
  const Id user = caller.account();
  const LoadedVersion problem = requested_problem(site, caller, fields);
  const SubmissionFilter own{
      .reader = reader_for(caller), .user = user, .problem = problem.problem_version.id};
  std::set<std::string> inputs;
  json::array records;
  for (const StoredSubmission& submission : site.database->read(submissions::list, own)) {
    const ExplanationSoFar explained = explanation_so_far(site, caller, {{{"id", submission.id}}});
    if (!explained.record || !explained.record->counterexample) continue;
    const CounterexampleRecord& found = *explained.record->counterexample;
    if (!inputs.insert(found.input).second || !can_be_run(problem.spec(), found)) continue;
    const bool is_call = !found.call.code.empty() && std::ranges::count(found.cut, "call") == 0;
    records.emplace_back(
        json::object{{"submission", submission.id}, {"input", is_call ? found.call.code : found.input}});
    if (records.size() == most) break;
  }
  return {{"counterexamples", std::move(records)}};
}

std::vector<SubmissionSummary> other_attempts(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read([&](Connection& db) {
    const StoredSubmission shown = readable_submission(db, caller, fields);
    std::vector<SubmissionSummary> others;
    for (const StoredSubmission& each :
         submissions::list(db, {.user = shown.user, .problem = shown.problem})) {
      if (each.id != shown.id && find_readable_submission(db, caller, each.id))
        others.push_back(visible_summary(db, site, caller, each));
    }
    return others;
  });
}

}  // namespace judge

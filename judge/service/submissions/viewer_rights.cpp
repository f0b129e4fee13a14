#include "service/submissions/viewer_rights.hpp"

#include <algorithm>

#include "base/crypto/hash.hpp"
#include "service/courses/homework_help.hpp"
#include "store/tables/contests.hpp"

namespace judge {
namespace {

// The Kattis protocol has one message for judges and one for teams. A testlib checker has only one message,
// which is as secret as its test.
bool has_judge_messages(const Problem& problem) {
  const auto* checker = problem.checker_as<JudgingProgram>();
  return (checker != nullptr && checker->protocol == JudgingProgram::Protocol::kattis) ||
         (problem.interactor && problem.interactor->protocol == JudgingProgram::Protocol::kattis);
}

bool is_secret_test(const Problem& problem, std::size_t index) {
  return index >= problem.plan.size() || problem.plan[index].is_secret;
}

bool may_be_secret_test(const CounterexampleRecord& found, Site& site, Id version, const Problem& problem) {
  if (std::ranges::none_of(problem.plan, &PlannedTest::is_secret)) return false;
  // A plain-text input is never shrunk, and a truncated one cannot be compared.
  if (problem.spec.raw || !found.cut.empty()) return true;
  const std::vector<PublishedTest> tests = site.database->read(problems::tests_of, version);
  const auto same = std::ranges::find(tests, content_hash(found.input), &PublishedTest::input_hash);
  return same != tests.end() && is_secret_test(problem, static_cast<std::size_t>(same - tests.begin()));
}

}  // namespace

bool is_withheld(Connection& db, const Caller& caller, std::string_view problem) {
  return !caller.is(Role::setter) && !contests::withheld_problems(db, caller.id(), problem).empty();
}

std::set<std::string> withheld_problems(Connection& db, const Caller& caller) {
  return caller.is(Role::setter) ? std::set<std::string>() : contests::withheld_problems(db, caller.id());
}

std::shared_ptr<const LoadedProblem> open_for_viewing(Site& site, const ProblemVersion& version) {
  try {
    return site.problem_cache.open(version);
  } catch (const JudgeFailure&) {
    return nullptr;
  }
}

void add_test_rights(Viewer& viewer, Site& site, const Caller& caller, const ProblemVersion& version,
                     const std::shared_ptr<const LoadedProblem>& loaded) {
  viewer.manages_problem = caller.manages(version.setter);
  viewer.help = site.database->read(homework_help, caller, version.id);
  viewer.sample_count = loaded ? loaded->problem.spec.samples.size() : 0;
  if (version.bundled || (loaded && loaded->problem.spec.show_tests)) {
    viewer.sees_judge_messages = true;
    viewer.sees_test = [](std::size_t /*number*/) { return true; };
    viewer.sees_input = [](const CounterexampleRecord& /*found*/) { return true; };
  } else if (loaded) {
    viewer.sees_judge_messages = !has_judge_messages(loaded->problem);
    viewer.sees_test = [loaded](std::size_t number) { return !is_secret_test(loaded->problem, number - 1); };
    viewer.sees_input = [&site, id = version.version_id, loaded](const CounterexampleRecord& found) {
      return !may_be_secret_test(found, site, id, loaded->problem);
    };
  }
}

Viewer viewer_of(Site& site, const Caller& caller, const ProblemVersion& version) {
  Viewer viewer;
  viewer.is_withheld = site.database->read(is_withheld, caller, version.id);
  viewer.sees_fix =
      caller.is(Role::setter) || !site.database->read(contests::has_in_use, caller.id(), version.id);
  add_test_rights(viewer, site, caller, version, open_for_viewing(site, version));
  return viewer;
}

}  // namespace judge

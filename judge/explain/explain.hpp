// Explains why a solution fails, in two parts. The first can be shown before the second is begun.
//
//   The counterexample:  probes ─► random grids ─► the failing test ─► shrink or measure ─► confirm ─► draw
//   Its cause:           the known mistake, the faulty lines and the fix
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "explain/diagnosis/mistakes.hpp"
#include "explain/faster_language.hpp"
#include "explain/fix/fix.hpp"
#include "explain/locations/location.hpp"
#include "explain/search/failing_case.hpp"
#include "explain/search/scaling.hpp"
#include "grading/grader.hpp"
#include "render/pictures/picture.hpp"

namespace judge {

constexpr Duration default_explain_budget = std::chrono::seconds(30);

struct Explanation;

// A small counterexample that an earlier call found for the same solution.
struct KnownCounterexample {
  std::string input;
  Verdict verdict = Verdict::wa;
  std::vector<JudgedRun> other_results;
};

struct ExplainOptions {
  // For everything after grading, except the last runs that confirm the result. It allows the work that two
  // idle cores do in this time.
  Duration budget = default_explain_budget;
  // Called from several threads, one at a time.
  std::function<void(const Message&)> on_progress = [](const Message&) {};
  // If set, the explanation does not show a secret test, a recognisable part of one, or its answer.
  bool hide_secret_tests = false;
  bool search_for_fix = true;
  // Called as soon as a counterexample is confirmed and drawn, before its cause is looked for.
  std::function<void(const Explanation&)> on_counterexample = [](const Explanation&) {};
  // These two let the parts be done at different times. With `start_from`, nothing is drawn. With
  // `stop_at_counterexample`, a search that would be slow is left to the second call too.
  bool stop_at_counterexample = false;
  std::optional<KnownCounterexample> start_from;
};

struct Explanation {
  Grade grade;
  ObservedRunPtr counterexample;  // null if nothing was found to fail
  bool is_whole_test = false;     // the counterexample is a test, and a smaller one has not been looked for
  std::optional<FailingCase> failing_case;  // set if every input has several cases, and one of them matters
  std::vector<JudgedRun> other_results;     // for the same input, if the result varies between runs
  std::optional<Scaling> scaling;           // set if the size of the input causes the failure
  std::vector<Picture> pictures;
  std::vector<FaultLocation> locations;  // the best is first
  std::optional<Fix> fix;                // its locations are among those
  std::optional<Diagnosis> diagnosis;
  std::vector<Message> clues;
  std::size_t runs = 0;  // not counting the runs of grading
  bool ran_out_of_time = false;
  // Set only if secret tests are hidden. True if there is no counterexample because only a secret test fails.
  std::optional<bool> fails_only_secret_test;
  std::optional<FasterLanguage> faster_language;  // it is tried last, and outside the budget
};

// Grades the solution, and then explains the result. `judge.stop` ends the budget at once. Throws BadInput
// for an error in the spec, and JudgeFailure if the judge fails after grading.
Explanation explain(const JudgeContext& judge, const Mistakes& mistakes, TestSet& tests, const Source& source,
                    const ExplainOptions& options = {});
// The same for a solution that has been graded already.
Explanation explain(const JudgeContext& judge, const Mistakes& mistakes, TestSet& tests, const Source& source,
                    Grade grade, const ExplainOptions& options);

// Fills the cache with what the first explanation for a problem on a site would otherwise have to make.
void prepare_to_explain(const JudgeContext& judge, TestSet& tests);

}  // namespace judge

#include "explain/explain.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include <spdlog/spdlog.h>

#include "base/parallel.hpp"
#include "base/text/text.hpp"
#include "explain/diagnosis/mistake_matching.hpp"
#include "explain/diagnosis/patterns.hpp"
#include "explain/diagnosis/size_causes.hpp"
#include "explain/faster_language.hpp"
#include "explain/fix/fix_search.hpp"
#include "explain/locations/locator.hpp"
#include "explain/pictures/reasoning.hpp"
#include "explain/search/counterexample_search.hpp"
#include "explain/search/probes.hpp"
#include "explain/search/short_lists.hpp"
#include "explain/search/work_budget.hpp"
#include "explain/wording.hpp"
#include "problem/input/parser.hpp"

namespace judge {
namespace {

constexpr int cores_of_budget = 2;
constexpr std::size_t failures_wanted = 12;
constexpr std::size_t most_mutants = 80;
constexpr std::size_t most_unrelated_inputs = 480;
constexpr std::size_t most_observations = 2;
constexpr std::size_t most_different_results = 4;

// A program that seeds its random numbers from the clock gives the same result within one second.
void wait_for_new_time_seed(const Source& source) {
  if (source.file.bytes.find("time(") == std::string::npos ||
      source.file.bytes.find("rand") == std::string::npos)
    return;
  std::this_thread::sleep_for(std::chrono::milliseconds(1010));
}

CheckerOverride checker_of_failure(const Problem& problem, const Grade& grade) {
  const TestResult* failure = grade.first_failure();
  return failure == nullptr ? CheckerOverride() : problem.plan[failure->index].checker;
}

// Fills the cache with the build that `locate_faults` will need. Errors are ignored, because they occur again
// then.
void build_check_ahead(const JudgeContext& judge, const Problem& problem, Source source) {
  source.language = &source.language->checks.at(0);
  try {
    Grade unused;
    build_solution(judge, problem, std::move(source), unused);
  } catch (const std::exception& error) {
    spdlog::debug("building a check ahead: {}", printable(error.what()));
  }
}

// False if the program is known to be wrong, or to have a loop that never ends.
bool may_only_be_slow(const Explanation& explanation) {
  const ObservedRunPtr& found = explanation.counterexample;
  return explanation.grade.verdict == Verdict::tle && (!found || found->run.verdict == Verdict::tle) &&
         (explanation.scaling || !explanation.fix);
}

class Explainer {
 public:
  Explainer(const JudgeContext& judge, const Mistakes& mistakes, TestSet& tests, Solution solution,
            const ExplainOptions& options, Explanation& result)
      : judge_(judge),
        mistakes_(mistakes),
        problem_(tests.problem()),
        options_(options),
        result_(result),
        budget_(options.budget * cores_of_budget, judge.stop),
        search_budget_(budget_, budget_.left() * 3 / 4),
        runner_(judge.pool, tests,
                options.hide_secret_tests ? SecretTests(judge.pool, tests, judge.cache) : SecretTests(),
                checker_of_failure(problem_, result.grade), std::move(solution), search_budget_,
                [this](std::size_t runs) { report(runs); }),
        variants_(variants_of(problem_)) {
    if (problem_.spec.format) editor_.emplace(problem_);
    if (editor_ && problem_.has_reference()) sampler_.emplace(problem_, *editor_);
    probes_ = probes_of(judge_.pool, runner_.tests(), judge_.cache, variants_, runner_.secrets());
  }

  // The first part: everything that is shown about the counterexample itself.
  void find_counterexample() {
    const CounterexampleSearch search{runner_,
                                      result_.grade,
                                      probes_,
                                      budget_.left() / 6,
                                      [this](const ObservedRun& observed) { report_smallest(observed); },
                                      options_.stop_at_counterexample};
    SearchResult found = sampler_ ? search_grids(search, *editor_, *sampler_) : search_tests(search);
    result_.ran_out_of_time = !runner_.has_time();
    runner_.use_budget(budget_);
    result_.scaling = std::move(found.scaling);
    probe_runs_ = std::move(found.probes);
    result_.is_whole_test = found.is_whole_test;
    if (found.is_whole_test) {
      result_.counterexample = found.smallest;
    } else if (found.smallest) {
      set_stage(message("progress.confirming"));
      confirm(found.smallest);
      shrunk_ = result_.counterexample;
      if (sampler_ && !result_.scaling && result_.other_results.empty())
        result_.failing_case = find_failing_case(runner_, *editor_, result_.counterexample);
      draw();
    }
    result_.runs = runner_.runs();
  }

  // In place of the first part. False if that must be done after all, as when the input now passes.
  bool resume(const KnownCounterexample& known) {
    if (!sampler_) return false;
    const Input input{known.input, parse_instance(*problem_.spec.format, known.input, "")};
    // It has run under the real limits already, and an endless loop would use them up again.
    const bool is_endless = exceeded_limit({known.verdict});
    if (is_endless) runner_.expect_endless_runs();
    const ObservedRunPtr found = is_endless ? runner_.observe_fresh(input) : runner_.measure(input);
    if (!found || !found->failed()) return false;
    runner_.use_budget(budget_);
    result_.counterexample = shrunk_ = found;
    result_.other_results = known.other_results;
    probe_runs_ = runner_.observe_all(probes_);
    return true;
  }

  // The second part: the mistake, the lines and the fix. There must be a counterexample.
  void find_cause() {
    result_.locations = locate_faults(judge_, runner_, *result_.counterexample, result_.scaling.has_value());
    if (options_.search_for_fix && result_.other_results.empty()) find_fix();
    set_stage(message("progress.comparing"));
    if (result_.other_results.empty()) diagnose(shrunk_, probe_runs_);
    add_diagnosis_text();
    spdlog::debug("explained after {} of work and {} runs", to_text(budget_.spent()), runner_.runs());
    result_.ran_out_of_time = result_.ran_out_of_time || !runner_.has_time();
    result_.runs = runner_.runs();
  }

 private:
  // Leaves some of the budget for naming the mistake.
  void find_fix() {
    set_stage(message("progress.fixing"));
    fix_budget_.emplace(budget_, budget_.left() * 2 / 3);
    runner_.use_budget(*fix_budget_);
    std::vector<FaultLocation>& locations = result_.locations;
    result_.fix = search_for_fix(judge_, runner_,
                                 {result_.grade, *shrunk_, sampler_ ? &*sampler_ : nullptr, locations});
    runner_.use_budget(budget_);
    if (result_.fix)
      locations.insert(locations.begin(), result_.fix->locations.begin(), result_.fix->locations.end());
  }

  void report(std::size_t runs) {
    const std::scoped_lock lock(mutex_);
    const auto seconds = [](Duration time) { return std::chrono::ceil<std::chrono::seconds>(time).count(); };
    const Duration spent = std::min(budget_.spent() / cores_of_budget, options_.budget);
    options_.on_progress(message("progress.line", stage_, runs, seconds(spent), seconds(options_.budget)));
  }

  void set_stage(Message stage) {
    spdlog::debug("{} after {} of work and {} runs", stage.code(), to_text(budget_.spent()), runner_.runs());
    {
      const std::scoped_lock lock(mutex_);
      stage_ = std::move(stage);
    }
    report(runner_.runs());
  }

  void report_smallest(const ObservedRun& observed) {
    set_stage(message("progress.shrinking", size_of(observed)));
  }

  // Repeats the run to see whether its result varies. A run that exceeded a limit is not repeated: it has
  // already run under the real limits, and would be slow.
  void confirm(const ObservedRunPtr& found) {
    result_.counterexample = found;
    if (exceeded_limit(found->run) && (!problem_.interactor || !found->run.dialogue.empty())) return;
    if (runner_.has_time()) wait_for_new_time_seed(runner_.solution().source);
    const bool is_quick = found->run.time < std::chrono::milliseconds(30);
    std::vector<ObservedRunPtr> repeats(exceeded_limit(found->run) ? 1 : is_quick ? 8 : 2);
    parallel_for(repeats.size(), judge_.pool.size(), [&](std::size_t index) {
      if (index == 0 || runner_.has_time()) repeats[index] = runner_.confirm(*found);
    });
    std::vector<JudgedRun> results{found->run};
    for (const ObservedRunPtr& again : repeats) {
      if (!again || results.size() == most_different_results) continue;
      // An interactive run has a dialogue and an output only if it was recorded, as `confirm` does.
      if (problem_.interactor && again->failed() && result_.counterexample == found)
        results[0] = (result_.counterexample = again)->run;
      if (std::ranges::none_of(results,
                               [&](const JudgedRun& known) { return is_same_result(known, again->run); }))
        results.push_back(again->run);
    }
    result_.other_results.assign(results.begin() + 1, results.end());
  }

  // In a simulation, different mistakes often fail in the same way on the mutants of one small input.
  // Failures on unrelated inputs tell them apart.
  void add_unrelated_failures(std::vector<ObservedRunPtr>& evidence) {
    if (!ShortLists::applies_to(editor_->format())) return;
    const ShortLists lists(*editor_, *sampler_, nullptr);
    const WorkPhase phase(budget_, budget_.left() / 4);
    std::size_t next = lists.first_with_new_grid();
    const std::size_t end = next + most_unrelated_inputs;
    const auto candidate = [&](std::size_t number) {
      return phase.is_over() ? std::nullopt : lists.candidate(next + number);
    };
    while (std::cmp_less(std::ranges::count_if(evidence, &ObservedRun::failed), failures_wanted)) {
      const auto [number, observed] = runner_.find(end - next, candidate, &ObservedRun::failed);
      if (!observed) return;
      if (std::ranges::count(evidence, observed) == 0) evidence.push_back(observed);
      next += number + 1;
    }
  }

  // A few failures are too few to compare, so this finds more by mutating the failing inputs.
  void add_more_failures(std::vector<ObservedRunPtr>& evidence) {
    Random random(0);
    const auto failures = [&] {
      std::vector<ObservedRunPtr> found;
      std::ranges::copy_if(evidence, std::back_inserter(found), &ObservedRun::failed);
      return found;
    };
    std::size_t passes_kept = 0;
    for (std::size_t tried = 0;
         tried < most_mutants && failures().size() < failures_wanted && runner_.has_time(); tried += 8) {
      const std::vector<ObservedRunPtr> parents = failures();
      std::vector<Input> mutants;
      for (int i = 0; i < 8; ++i) {
        const Instance& parent = parents[random.below(parents.size())]->input.instance;
        if (auto mutant = sampler_->mutate(parent, random))
          mutants.push_back(editor_->input_of(std::move(*mutant)));
      }
      for (const ObservedRunPtr& observed : runner_.observe_all(mutants)) {
        if (std::ranges::count(evidence, observed) == 0 &&
            (observed->failed() || passes_kept++ < failures_wanted))
          evidence.push_back(observed);
      }
    }
  }

  void add_pattern(const Pattern& pattern, bool may_name) {
    if (may_name && !result_.diagnosis && !pattern.mistake.empty()) {
      result_.diagnosis = {pattern.mistake, pattern.description};
    } else if (result_.clues.size() < most_observations) {
      result_.clues.push_back(pattern.description);
    }
  }

  void add_tied_mistakes(const std::set<std::string>& ids) {
    Message names;
    for (const std::string& id : ids) {
      if (!mistakes_.contains(id)) return;
      const Message name = message("text.quoted", mistakes_.at(id).what);
      names = names.empty() ? name : message("text.or", names, name);
    }
    if (!names.empty()) result_.clues.push_back(message("likeness.several", names));
  }

  void diagnose(const ObservedRunPtr& found, std::vector<ObservedRunPtr> evidence) {
    const auto is_about_file = [](const Message& note) {
      return is_among(note.code(), "cause.file cause.output_file");
    };
    if (std::ranges::any_of(found->run.notes, is_about_file)) {
      result_.clues.push_back(message("pattern.opens_a_file"));
      return;
    }
    if (const auto together = editor_ ? pattern_between_cases(runner_, *editor_, *found) : std::nullopt)
      return add_pattern(*together, true);
    if (result_.scaling) result_.diagnosis = diagnose_size(runner_, *editor_, *result_.scaling);
    if (result_.scaling || found->size() > small_input_size) return;

    const auto is_counterexample = [&](const ObservedRunPtr& observed) {
      return observed->failed() && observed->input.text == found->input.text;
    };
    if (std::ranges::none_of(evidence, is_counterexample)) evidence.push_back(found);
    if (sampler_ && !exceeded_limit(found->run)) {
      add_unrelated_failures(evidence);
      add_more_failures(evidence);
    }
    std::set<std::string> probe_texts;
    for (const Input& probe : probes_) probe_texts.insert(probe.text);
    // All infinite loops give the same result, so comparing them with known mistakes would show nothing.
    MistakeMatch match{.evidence = evidence};
    if (!exceeded_limit(found->run)) {
      const auto known_wrong = known_wrong_of(judge_, runner_, probe_texts);
      match = match_mistake({runner_, probe_texts, variants_, known_wrong, sampler_ ? &*sampler_ : nullptr},
                            std::move(evidence));
    }
    result_.diagnosis = match.diagnosis;
    if (!match.unnamed_behaviour.empty()) result_.clues.push_back(match.unnamed_behaviour);
    add_tied_mistakes(match.tied_mistakes);
    // A comparison that ran out of time has not eliminated any candidate.
    const bool may_name =
        match.tied_mistakes.empty() && match.unnamed_behaviour.empty() && runner_.has_time();
    std::vector<Pattern> patterns = patterns_in(problem_, match.evidence);
    keep_true_patterns(patterns, runner_, result_.grade, result_.fix && result_.fix->verdict == Verdict::ac);
    for (const Pattern& pattern : patterns) add_pattern(pattern, may_name);
  }

  // The name of a known-wrong solution may not be in the catalogue of mistakes. There is then no diagnosis.
  void add_diagnosis_text() {
    std::optional<Diagnosis>& diagnosis = result_.diagnosis;
    if (diagnosis && !mistakes_.contains(diagnosis->mistake)) diagnosis.reset();
    if (!diagnosis) return;
    const Mistake& mistake = mistakes_.at(diagnosis->mistake);
    diagnosis->what = mistake.what;
    if (diagnosis->hint.texts.empty()) diagnosis->hint = mistake.hint;
  }

  void draw() {
    if (!editor_) return;
    if (const std::optional<FailingCase>& failing = result_.failing_case) {
      const std::vector<Case>& cases = result_.counterexample->input.instance.cases;
      Picture& picture =
          result_.pictures.emplace_back(picture_with_reasoning(runner_, *editor_, cases[failing->index]));
      picture.title = message("picture.case", failing->index + 1, cases.size());
      picture.notes.push_back(failing_case_sentence(*failing, cases.size()));
      return;
    }
    if (!result_.scaling || !result_.scaling->miniature) {
      result_.pictures = pictures_of(runner_, *editor_, *result_.counterexample);
      return;
    }
    const Case& miniature = *result_.scaling->miniature;
    result_.pictures.push_back(picture_with_reasoning(runner_, *editor_, miniature));
    result_.pictures[0].title = message("picture.miniature", to_text(miniature.grid.shape()));
  }

  const JudgeContext& judge_;
  const Mistakes& mistakes_;
  const Problem& problem_;
  const ExplainOptions& options_;
  Explanation& result_;
  std::mutex mutex_;
  Message stage_ = message("progress.searching");
  WorkBudget budget_;
  std::optional<WorkBudget> fix_budget_;
  WorkBudget search_budget_;  // the part for finding the counterexample
  SolutionRunner runner_;
  std::vector<Variant> variants_;
  std::optional<InstanceEditor> editor_;
  std::optional<Sampler> sampler_;
  std::vector<Input> probes_;
  std::vector<ObservedRunPtr> probe_runs_;
  ObservedRunPtr shrunk_;  // the counterexample, before its other cases were replaced by the simplest one
};

}  // namespace

Explanation explain(const JudgeContext& judge, const Mistakes& mistakes, TestSet& tests, const Source& source,
                    const ExplainOptions& options) {
  options.on_progress(message("grade.compiling"));
  GradeOptions grading;
  grading.may_supply_input_files = true;
  grading.on_progress = [&](std::size_t done, const PlannedTest& next) {
    options.on_progress(message("progress.grading", done, tests.size(), next.name));
  };
  // A compiler uses one core, so another would be idle while the solution is compiled.
  std::jthread ahead;
  if (!source.language->checks.empty() && judge.pool.size() > 1 && !options.stop_at_counterexample)
    ahead = std::jthread([&] { build_check_ahead(judge, tests.problem(), source); });
  ExplainOptions waiting = options;
  waiting.on_counterexample = [&](const Explanation& explanation) {
    options.on_counterexample(explanation);
    if (ahead.joinable()) ahead.join();
  };
  return explain(judge, mistakes, tests, source, grade_source(judge, tests, source, grading), waiting);
}

Explanation explain(const JudgeContext& judge, const Mistakes& mistakes, TestSet& tests, const Source& source,
                    Grade grade, const ExplainOptions& options) {
  Explanation result{std::move(grade)};
  if (result.grade.verdict == Verdict::ce || result.grade.verdict == Verdict::je) return result;
  Grade rebuilt;
  if (auto solution = build_solution(judge, tests.problem(), source, rebuilt)) {
    solution->source.input_files = result.grade.input_files;
    Explainer explainer(judge, mistakes, tests, std::move(*solution), options, result);
    if (!options.start_from || !explainer.resume(*options.start_from)) explainer.find_counterexample();
    if (result.counterexample) options.on_counterexample(result);
    if (result.counterexample && !options.stop_at_counterexample) explainer.find_cause();
  }
  // Without a counterexample there is no second part.
  if ((!options.stop_at_counterexample || !result.counterexample) && may_only_be_slow(result))
    result.faster_language = try_faster_language(judge, tests, source, result.grade, options.on_progress);
  const TestResult* failure = result.grade.first_failure();
  if (options.hide_secret_tests)
    result.fails_only_secret_test =
        !result.counterexample && failure != nullptr && tests.problem().plan[failure->index].is_secret;
  return result;
}

void prepare_to_explain(const JudgeContext& judge, TestSet& tests) {
  probes_of(judge.pool, tests, judge.cache, variants_of(tests.problem()),
            SecretTests(judge.pool, tests, judge.cache));
}

}  // namespace judge

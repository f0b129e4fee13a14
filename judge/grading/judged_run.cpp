#include "grading/judged_run.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "base/text/text.hpp"
#include "grading/checker.hpp"
#include "grading/notes.hpp"
#include "problem/function/result_text.hpp"
#include "toolchain/function/call.hpp"
#include "toolchain/function/code_text.hpp"
#include "toolchain/function/encoding.hpp"
#include "toolchain/function/form.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_returned_literal = kibibytes(64).size();

// The sandbox's results for one test, before they are judged.
struct RawRuns {
  Run solution;
  std::optional<Run> interactor;
};

// Each exchange with an interactor costs a little time that counts as CPU time for neither program.
Limits limits_of(const Budget& budget, const Problem& problem) {
  Limits limits = limits_for(budget);
  if (problem.interactor) limits.wall += budget.time;
  return limits;
}

// The files are the run's own copies, and take nothing from the space that it may write to.
Run run_with_input_files(Command command, Sandbox& sandbox, const std::vector<std::string>& names,
                         const Test& test, const std::stop_token& cancel) {
  constexpr Bytes room_for_folders = kibibytes(512);
  std::vector<NamedFile> files;
  files.reserve(names.size());
  for (const std::string& name : names) {
    files.push_back({name, test.input});
    command.limits.scratch = command.limits.scratch + Bytes{std::ssize(test.input)} + room_for_folders;
  }
  return sandbox.run(command, test.input, cancel, files);
}

RawRuns run_programs(const Solution& solution, const Limits& limits, Sandbox& sandbox, TestSet& tests,
                     const Test& test, const std::stop_token& cancel, RecordDialogue listen) {
  const Command command = solution.program.command(Profile::solution, limits);
  const std::optional<JudgingProgram>& interactor = tests.problem().interactor;
  if (!interactor)
    return {run_with_input_files(command, sandbox, solution.source.input_files, test, cancel), std::nullopt};

  Command interactor_command =
      tests.tools().command(sandbox, interactor->tool, interactor_arguments(tests.problem(), test));
  // The interactor must be allowed to run longer than the solution.
  interactor_command.limits.wall = std::max(interactor_command.limits.wall, wall_ceiling(command.limits));
  if (listen == RecordDialogue::yes) ask_for_drawing(interactor_command);
  auto [solution_run, interactor_run] = sandbox.run_pair({command, interactor_command}, cancel,
                                                         {std::vector<NamedFile>(), files_for(test)}, listen);
  solution_run.touched_input = true;
  return {std::move(solution_run), std::move(interactor_run)};
}

void scale_time_down(Outcome& outcome, const TestSet& tests) {
  outcome.cpu = outcome.cpu * Decimal::one / tests.time_scale().millionths;
}

RawRuns run_scaled(Sandbox& sandbox, TestSet& tests, const Solution& solution, const Test& test,
                   std::string_view arguments, Limits limits, const std::stop_token& cancel,
                   RecordDialogue listen) {
  limits = limits_on_this_host(limits, tests);
  RawRuns runs = solution.source.function
                     ? RawRuns{call_function(tests.tools().compiler(), sandbox, solution.program, limits,
                                             arguments, cancel),
                               {}}
                     : run_programs(solution, limits, sandbox, tests, test, cancel, listen);
  scale_time_down(runs.solution.outcome, tests);
  return runs;
}

// Empty unless the solution is a function.
std::string arguments_for(const Solution& solution, TestSet& tests, const Test& test) {
  return solution.source.function ? tests.encoded_arguments(test) : "";
}

// Whether load on the host may have made the run too slow.
bool may_be_hosts_fault(const Outcome& outcome, const Budget& budget) {
  return outcome.ending == Ending::starved || (outcome.crowded && is_near_miss(outcome, budget));
}

// Chooses between two runs of one test. It first prefers a run that the host did not affect, then one that
// the wall clock did not stop, and then the faster one.
bool is_better(const Outcome& one, const Outcome& other, const Budget& budget) {
  const auto rank = [&](const Outcome& outcome) {
    return std::tuple(may_be_hosts_fault(outcome, budget), outcome.ending == Ending::wall_limit, outcome.cpu);
  };
  return rank(one) < rank(other);
}

// Repeats the run if the host may have caused the result, and throws JudgeFailure if the host did cause it.
RawRuns run_with_retry(Sandbox& sandbox, TestSet& tests, const Solution& solution, const Test& test,
                       const std::stop_token& cancel, RecordDialogue listen) {
  const Budget& budget = solution.budget;
  Limits limits = limits_of(budget, tests.problem());
  const std::string arguments = arguments_for(solution, tests, test);
  const auto run = [&] {
    return run_scaled(sandbox, tests, solution, test, arguments, limits, cancel, listen);
  };
  RawRuns runs = run();
  const Outcome& outcome = runs.solution.outcome;
  if (is_near_miss(outcome, budget) || outcome.ending == Ending::starved ||
      outcome.ending == Ending::wall_limit) {
    if (RawRuns again = run(); is_better(again.solution.outcome, outcome, budget)) runs = std::move(again);
  }
  if (cancel.stop_requested()) return runs;
  // The solution was waiting for an interactor that had stopped responding.
  if (outcome.ending == Ending::starved && runs.interactor &&
      runs.interactor->outcome.ending == Ending::wall_limit)
    throw_tool_failure(tests.problem().interactor->tool, runs.interactor->outcome);
  if (may_be_hosts_fault(outcome, budget))
    throw JudgeFailure(outcome.ending == Ending::starved ? message("sandbox.starved")
                                                         : message("sandbox.crowded"));
  const bool crashed = outcome.ended_by_itself() && !outcome.succeeded();
  if (crashed || outcome.ending == Ending::wall_limit)
    tests.tools().compiler().probe_runtime(sandbox, *solution.source.language, Profile::solution, limits);
  // If the host refuses an allocation, the outcome does not show it. So run again with a limit that ends the
  // run at an allocation of that size.
  if (crashed && outcome.host.allocation < limits.allocation) {
    limits.allocation = outcome.host.allocation;
    if (run().solution.outcome.ending == Ending::allocation_limit)
      throw JudgeFailure(message("sandbox.no_memory"));
  }
  return runs;
}

// The program that ended first decides the verdict. A solution that crashes after it was rejected gets WA. If
// the solution crashed first, the interactor's complaint about missing output is ignored.
CheckerMessages interactor_messages(const JudgingProgram& interactor, const RawRuns& runs,
                                    bool solution_failed) {
  const bool solution_first = runs.solution.outcome.ended_at < runs.interactor->outcome.ended_at;
  if (solution_first && solution_failed) return {};
  return read_checker_result(interactor, *runs.interactor);
}

// What a run is judged against.
struct JudgingTask {
  Sandbox& sandbox;
  TestSet& tests;
  const Solution& solution;
  const Budget& budget;
  const Test& test;
  RunDetail detail = RunDetail::all;
};

Crash crash_of(const JudgingTask& task, const Outcome& outcome) {
  const Source& source = task.solution.source;
  if (task.detail == RunDetail::verdict)  // only this cause changes a verdict
    return shows_cause(source.language->crash, outcome.log, Cause::memory) ? Crash{.cause = Cause::memory}
                                                                           : Crash();
  Crash crash = read_crash(source.language->crash, outcome.log);
  // Kotlin numbers the lines of its library's inline functions as if they followed the source.
  if (crash.line > std::ranges::count(source.file.bytes, '\n') + 1) crash.line = 0;
  return crash;
}

// Any message from the checker or the interactor makes the verdict WA.
struct Judgement {
  std::optional<Verdict> failure;  // of the run itself
  CheckerMessages messages;
  Crash crash;
};

// Replaces a function's encoded result by its text form, which is empty if there is no result.
Returned take_result(Run& run, const Signature& signature) {
  Returned returned = run.outcome.succeeded() ? decode_result(signature, run.output) : Returned();
  run.output = returned.value ? print_result(*returned.value) : "";
  return returned;
}

// `returned` is empty if the solution is a whole program.
Judgement judge_runs(const RawRuns& runs, const Returned& returned, const JudgingTask& task) {
  const auto& [sandbox, tests, solution, budget, test, detail] = task;
  const Outcome& outcome = runs.solution.outcome;
  Judgement judgement;
  if (!outcome.succeeded()) judgement.crash = crash_of(task, outcome);
  judgement.failure = verdict_of(outcome, budget, judgement.crash.cause == Cause::memory);
  if (runs.interactor)
    judgement.messages =
        interactor_messages(*tests.problem().interactor, runs, judgement.failure.has_value());
  if (!judgement.failure && !returned.has_returned) return {Verdict::rte, {}, crash_of(task, outcome)};
  if (!judgement.failure && !returned.fault.empty()) judgement.messages = {returned.fault};
  if (!judgement.failure && judgement.messages.empty()) {
    judgement.messages =
        run_checker(sandbox, tests, test,
                    runs.interactor ? product_named(*runs.interactor, "output") : runs.solution.output);
  }
  if (judgement.messages.empty() || !outcome.succeeded()) return judgement;

  // The exit status is 0 even if the thread that did the work died of an exception.
  judgement.crash = crash_of(task, outcome);
  const bool was_rejected_first = runs.interactor && runs.interactor->outcome.ended_at < outcome.ended_at;
  if (was_rejected_first || !has_uncaught_error(solution.source.language->crash, outcome.log))
    return judgement;
  return {judgement.crash.cause == Cause::memory ? Verdict::mle : Verdict::rte, {}, judgement.crash};
}

// Lines are ordered by when their first character was written.
std::vector<Turn> dialogue_of(const RawRuns& runs) {
  std::vector<std::pair<std::size_t, Turn>> lines;
  for (const Run* run : {&runs.solution, &*runs.interactor}) {
    bool unfinished = false;
    for (const auto& [order, text] : run->recorded) {
      for (const std::string_view line : split_lines(text)) {
        if (!std::exchange(unfinished, false)) lines.emplace_back(order, Turn{run == &runs.solution, ""});
        lines.back().second.text += line;
      }
      unfinished = !text.ends_with('\n');
    }
  }
  std::ranges::stable_sort(lines, {}, &std::pair<std::size_t, Turn>::first);
  std::vector<Turn> dialogue(lines.size());
  std::ranges::transform(lines, dialogue.begin(), &std::pair<std::size_t, Turn>::second);
  return dialogue;
}

std::vector<Message> notes_for(const JudgedRun& judged, const RawRuns& runs, const Judgement& judgement,
                               const Returned& returned, const Message& wrong_form, const JudgingTask& task) {
  if (judged.verdict == Verdict::ac) return {};
  const Solution& solution = task.solution;
  std::vector<Message> notes = judgement.messages;
  if (notes.empty() || !judgement.failure) {
    std::ranges::move(notes_on(runs.solution, task.budget, limits_of(task.budget, task.tests.problem()),
                               judgement.crash, solution.source),
                      std::back_inserter(notes));
  }
  if (!returned.has_returned) notes.push_back(returned.fault);
  if (!wrong_form.empty()) notes.push_back(wrong_form);
  if (judged.by_wall_clock && runs.interactor) notes.push_back(message("cause.no_flush"));
  if (solution.program.has_other_entries) notes.push_back(message("note.main_class", solution.program.entry));
  return notes;
}

JudgedRun judged_run_of(RawRuns runs, const JudgingTask& task, RecordDialogue listen) {
  const Source& source = task.solution.source;
  const bool is_detailed = task.detail == RunDetail::all;
  Run& run = runs.solution;
  Outcome& outcome = run.outcome;
  const Message wrong_form = is_detailed ? note_on_form(source, task.solution.program, run) : Message();
  const Returned returned = source.function ? take_result(run, *source.function) : Returned();
  Judgement judgement = judge_runs(runs, returned, task);

  JudgedRun judged{judgement.messages.empty() ? judgement.failure.value_or(Verdict::ac) : Verdict::wa,
                   outcome.cpu, outcome.memory};
  judged.by_wall_clock = judged.verdict == Verdict::tle && outcome.ending == Ending::wall_limit;
  if (is_detailed) judged.notes = notes_for(judged, runs, judgement, returned, wrong_form, task);
  judged.log =
      source.function && is_detailed ? crash_log_for_user(outcome.log, source) : std::move(outcome.log);
  judged.output = std::move(run.output);
  judged.touched_input = run.touched_input;
  judged.crash = std::move(judgement.crash);
  judged.printed = std::move(outcome.printed);
  if (returned.value && is_detailed)
    judged.returned = literal_of(source.language->driver->syntax, *returned.value, longest_returned_literal);
  if (runs.interactor && listen == RecordDialogue::yes) {
    judged.dialogue = dialogue_of(runs);
    judged.drawing = drawing_in(*runs.interactor);
    for (const RecordedWrite& utterance : run.recorded) judged.output += utterance.text;
  }
  return judged;
}

}  // namespace

Limits limits_on_this_host(Limits limits, const TestSet& tests) {
  const Decimal scale = tests.time_scale();
  limits.cpu = Duration(scale.of(limits.cpu.count()));
  limits.wall = std::max(limits.wall, Duration(scale.of(limits.wall.count())));
  return limits;
}

Outcome run_unjudged(Sandbox& sandbox, TestSet& tests, const Solution& solution, const Test& test,
                     const Limits& limits, const std::stop_token& cancel) {
  return run_scaled(sandbox, tests, solution, test, arguments_for(solution, tests, test), limits, cancel,
                    RecordDialogue::no)
      .solution.outcome;
}

JudgedRun run_and_judge(Sandbox& sandbox, TestSet& tests, const Solution& solution, const Test& test,
                        const std::stop_token& cancel, RecordDialogue listen) {
  const std::size_t lost_tools = tests.tools().count_lost();
  RawRuns runs = run_with_retry(sandbox, tests, solution, test, cancel, listen);
  if (cancel.stop_requested()) return {};
  JudgedRun judged =
      judged_run_of(std::move(runs), {sandbox, tests, solution, solution.budget, test}, listen);
  if (judged.verdict != Verdict::ac &&
      (!solution.program.exists() || tests.tools().count_lost() != lost_tools))
    throw JudgeFailure(message("cache.damaged"));
  return judged;
}

JudgedRun judge_run(Sandbox& sandbox, TestSet& tests, const Solution& solution, const Budget& budget,
                    const Test& test, Run run, RunDetail detail) {
  scale_time_down(run.outcome, tests);
  return judged_run_of({std::move(run), {}}, {sandbox, tests, solution, budget, test, detail},
                       RecordDialogue::no);
}

JudgedRun run_once_and_judge(Sandbox& sandbox, TestSet& tests, const Solution& solution, const Test& test,
                             const std::stop_token& cancel) {
  RawRuns runs = run_scaled(sandbox, tests, solution, test, arguments_for(solution, tests, test),
                            limits_of(solution.budget, tests.problem()), cancel, RecordDialogue::no);
  if (cancel.stop_requested()) return {};
  return judged_run_of(std::move(runs), {sandbox, tests, solution, solution.budget, test, RunDetail::verdict},
                       RecordDialogue::no);
}

}  // namespace judge

#include "grading/checker.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "grading/route_checker.hpp"
#include "problem/answers.hpp"
#include "problem/input/parser.hpp"

namespace judge {
namespace {

using Protocol = JudgingProgram::Protocol;

constexpr std::size_t longest_feedback = 300;  // in bytes

// What a checker reports about an output, besides its exit status.
enum class Credit {
  none,
  not_full,  // zero points, or partially correct
  score,     // a score, and we cannot tell whether it is the full score
};

bool mentions(const Tool& tool, std::string_view text, bool headers_too) {
  const auto has_it = [&](const NamedFile& file) { return file.bytes.find(text) != std::string::npos; };
  return has_it(tool.source.file) || (headers_too && std::ranges::any_of(tool.beside, has_it));
}

// testlib exits with PC_BASE_EXIT_CODE + n for `_pc(n)`, which can be any status, 0 included. Only the words
// that it puts before the message distinguish such a result from the others.
Credit testlib_credit_in(const Tool& tool, const Outcome& outcome) {
  const std::string_view log = outcome.log;
  constexpr std::string_view partly = "partially correct (";
  for (std::size_t at = log.find(partly); at != std::string_view::npos; at = log.find(partly, at + 1)) {
    const std::string_view rest = log.substr(at + partly.size());
    if (parse_integer(rest.substr(0, rest.find(')')))) return Credit::not_full;
  }
  constexpr int points_status = 7;
  if (outcome.code != points_status && !mentions(tool, "POINTS_EXIT_CODE", true)) return Credit::none;
  Credit credit = Credit::none;
  for (std::string_view line : split_lines(log)) {
    const std::string_view label = take_token(line);
    if (is_among(label, "ok FAIL")) credit = Credit::none;
    if (label == "points") credit = parse_real(take_token(line)) == 0.0 ? Credit::not_full : Credit::score;
  }
  return credit;
}

Credit credit_in(const JudgingProgram& program, const Run& run, bool accepted) {
  const Tool& tool = program.tool;
  if (accepted && program.protocol == Protocol::kattis &&
      !(product_named(run, "score.txt").empty() && product_named(run, "score_multiplier.txt").empty()))
    return Credit::score;
  // testlib takes a further argument as a file for its message, and then does not write the result anywhere.
  if (accepted && run.outcome.log.find("See file to check exit message") != std::string::npos &&
      (mentions(tool, "_pc(", false) || mentions(tool, "_partially", false)))
    throw JudgeFailure(tool.where, message("tool.hides_result", tool.source.shown_name));
  return testlib_credit_in(tool, run.outcome);
}

// What a program wrote to NAME.txt, and for Korean readers to NAME.ko.txt. It has no texts if both are blank.
Translated feedback_in(const Run& run, const std::string& name) {
  Translated feedback;
  for (const auto& [locale, suffix] : {std::pair{Locale::en, ".txt"}, {Locale::ko, ".ko.txt"}}) {
    const std::string_view text = trimmed(product_named(run, name + suffix));
    if (!text.empty()) feedback.texts.emplace(locale, abbreviated(text, longest_feedback));
  }
  return feedback;
}

CheckerMessages run_checker_program(Sandbox& sandbox, TestSet& tests, const JudgingProgram& checker,
                                    const Test& test, std::string_view output) {
  std::vector<NamedFile> files = files_for(test);
  const bool kattis = checker.protocol == Protocol::kattis;
  if (!kattis) files.push_back({"output", std::string(output)});
  std::vector<std::string> arguments{"input", kattis ? "answer" : "output", kattis ? "out/" : "answer"};
  std::ranges::copy(test.checker.arguments.value_or(checker.arguments), std::back_inserter(arguments));
  return read_checker_result(checker, sandbox.run(tests.tools().command(sandbox, checker.tool, arguments),
                                                  kattis ? output : "", {}, files));
}

}  // namespace

std::vector<std::string> interactor_arguments(const Problem& problem, const Test& test) {
  const JudgingProgram& interactor = *problem.interactor;
  const bool kattis = interactor.protocol == Protocol::kattis;
  std::vector<std::string> arguments{"input", kattis ? "answer" : "out/output", kattis ? "out/" : "answer"};
  const bool has_own = test.checker.arguments && problem.checker_as<JudgingProgram>() == nullptr;
  std::ranges::copy(has_own ? *test.checker.arguments : interactor.arguments, std::back_inserter(arguments));
  return arguments;
}

std::vector<NamedFile> files_for(const Test& test) {
  return {{"input", test.input}, {"answer", test.answer}};
}

CheckerMessages read_checker_result(const JudgingProgram& program, const Run& run) {
  if (run.outcome.ending != Ending::exited) throw_tool_failure(program.tool, run.outcome);
  const int status = run.outcome.code;
  const bool kattis = program.protocol == Protocol::kattis;
  const bool accepted = status == (kattis ? 42 : 0);
  // testlib's statuses are: 1 wrong answer, 2 presentation error, 4 extra output, 8 early end of output.
  // Status 3 means that the jury's answer is wrong.
  const bool rejected = kattis ? status == 43 : status == 1 || status == 2 || status == 4 || status == 8;
  const Credit credit = rejected ? Credit::none : credit_in(program, run, accepted);
  if (credit == Credit::score)
    throw JudgeFailure(program.tool.where, message("tool.gives_scores", program.tool.source.shown_name));
  if (credit == Credit::none && accepted) return {};
  if (credit == Credit::none && !rejected) throw_tool_failure(program.tool, run.outcome);

  CheckerMessages messages;
  const Translated for_team = kattis ? feedback_in(run, "teammessage") : Translated();
  if (!for_team.texts.empty()) messages.push_back(message("check.team_says", for_team));
  Translated for_judges = feedback_in(run, "judgemessage");
  if (const std::string_view log = trimmed(run.outcome.log); !log.empty())
    for_judges.texts.try_emplace(Locale::en, abbreviated(log, longest_feedback));
  if (!for_judges.texts.empty() && for_judges.in(Locale::en) != for_team.in(Locale::en))
    messages.push_back(message("check.says", for_judges));
  if (messages.empty()) messages.push_back(message("check.rejected"));
  return messages;
}

CheckerMessages run_checker(Sandbox& sandbox, TestSet& tests, const Test& test, std::string_view output) {
  const Problem& problem = tests.problem();
  if (!problem.checker) return {};
  if (const auto* program = problem.checker_as<JudgingProgram>())
    return run_checker_program(sandbox, tests, *program, test, output);
  const auto* comparison = problem.checker_as<Comparison>();
  const std::optional<Message> error =
      comparison != nullptr
          ? find_difference(problem.spec, test.checker.comparison.value_or(*comparison), test.answer, output)
          : check_routes(std::get<Builtin>(problem.reference),
                         parse_instance(*problem.spec.format, test.input, ""), test.answer, output);
  return error ? CheckerMessages{*error} : CheckerMessages();
}

std::optional<Message> check_output(Sandbox& sandbox, TestSet& tests, const Test& test,
                                    std::string_view output) {
  const CheckerMessages messages = run_checker(sandbox, tests, test, output);
  return messages.empty() ? std::nullopt : std::optional(messages.back());
}

}  // namespace judge

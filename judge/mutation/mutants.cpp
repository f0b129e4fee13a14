#include "mutation/mutants.hpp"

#include <algorithm>
#include <set>

#include <spdlog/spdlog.h>

#include "base/text/text.hpp"
#include "toolchain/mentions.hpp"

namespace judge {
namespace {

// Python and Node.js report one error at a time, and quickly.
constexpr int most_compilations = 4;
constexpr int most_script_compilations = 12;

// Only for work that counts no steps. It allows a microsecond for a step, which is slow even for Python.
constexpr Duration least_trial_time = std::chrono::milliseconds(60);

// From "main.cpp:12:3: error", `File "main.py", line 12` and the like.
std::set<int> lines_with_errors(std::string_view log, std::string_view file) {
  std::set<int> lines;
  for (std::string_view line : split_lines(log)) {
    const std::size_t name = line.find(file);
    if (name == std::string_view::npos || mentions(line, "note: ") || mentions(line, "arning: ")) continue;
    line.remove_prefix(name + file.size());
    line.remove_prefix(std::min(line.find_first_not_of(":\", line"), line.size()));
    if (const auto number = parse_integer(line.substr(0, line.find_first_not_of("0123456789"))))
      lines.insert(static_cast<int>(*number));
  }
  return lines;
}

}  // namespace

std::unique_ptr<const SyntaxTree> parse_source(const Source& source) {
  const std::optional<Grammar>& grammar = source.language->grammar;
  return grammar ? SyntaxTree::parse(*grammar, source.file.bytes) : nullptr;
}

Source with_text(Source source, std::string text) {
  source.file.bytes = std::move(text);
  return source;
}

Mutants::Mutants(const JudgeContext& judge, Sandbox& slot, TestSet& tests, const Solution& original,
                 const SyntaxTree& tree, std::span<const Edit> edits)
    : source_(tree, edits) {
  const bool is_script = original.source.language->keep_source;
  const std::string name = Path(original.source.shown_name).filename().string();
  while (compilations_ < (is_script ? most_script_compilations : most_compilations)) {
    ++compilations_;
    Source source = with_text(original.source, source_.text());
    Compilation compilation = compile_for_warm_runs(judge.compiler, slot, source);
    if (compilation.program) {
      warm_.emplace(judge, tests,
                    Solution{std::move(source), std::move(*compilation.program), original.budget});
      return;
    }
    spdlog::debug("some edits do not compile: {}", printable(abbreviated(compilation.log, 1500)));
    std::set<int> lines = lines_with_errors(compilation.log, name);
    lines.merge(lines_with_errors(compilation.log, source.file.name));
    if (!source_.remove_edits_at(lines)) return;
  }
}

JudgedRun Mutants::run_with(Sandbox& slot, std::string setting, const Test& test, std::int64_t most_steps,
                            const std::stop_token& cancel) {
  const Duration time = least_trial_time + std::chrono::microseconds(most_steps);
  JudgedRun run = warm_.value().run(slot, test, {std::move(setting), time, true}, cancel);
  if (run.verdict != Verdict::ac && SwitchedSource::ran_out_of_steps(run.log)) run.verdict = Verdict::tle;
  return run;
}

JudgedRun Mutants::run(Sandbox& slot, std::span<const std::size_t> edits, const Test& test,
                       std::int64_t most_steps, const std::stop_token& cancel) {
  return run_with(slot, source_.setting(edits, most_steps, false), test, most_steps, cancel);
}

TracedRun Mutants::trace(Sandbox& slot, std::span<const std::size_t> edits, const Test& test,
                         std::int64_t most_steps, const std::stop_token& cancel) {
  JudgedRun run = run_with(slot, source_.setting(edits, most_steps, true), test, most_steps, cancel);
  const std::string log = std::exchange(run.log, "");
  return {std::move(run), SwitchedSource::steps_in(log), source_.reached_edits(log)};
}

}  // namespace judge

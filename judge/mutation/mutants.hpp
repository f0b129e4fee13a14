// A solution that can be run with any of its edits, at the cost of one warm run each.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "grading/warm_solution.hpp"
#include "mutation/switching/switched_source.hpp"

namespace judge {

// Null if the language has no grammar, or the source is over the parser's limits.
std::unique_ptr<const SyntaxTree> parse_source(const Source& source);

// The source with other text.
Source with_text(Source source, std::string text);

// What a run did, and where it went.
struct TracedRun {
  JudgedRun run;
  std::int64_t steps = 0;
  std::vector<bool> reached;  // for each edit. One that was not reached cannot change this run
};

// An edit is known by its index. Results are for searching: an edit that is to be shown must be applied to
// the text, compiled and run in the ordinary way. Safe to use from several threads.
class Mutants {
 public:
  // `tree` is that of `original`, and must outlive this. It compiles up to a few times to
  // leave out the edits that do not compile. If none compiles, `has` is false for all.
  Mutants(const JudgeContext& judge, Sandbox& slot, TestSet& tests, const Solution& original,
          const SyntaxTree& tree, std::span<const Edit> edits);

  [[nodiscard]] bool is_empty() const { return !warm_; }
  [[nodiscard]] bool has(std::size_t edit) const { return warm_ && source_.has(edit); }
  // True if the edit needs a compilation of its own.
  [[nodiscard]] bool is_unswitchable(std::size_t edit) const { return source_.is_unswitchable(edit); }
  [[nodiscard]] bool can_combine(std::size_t one, std::size_t other) const {
    return source_.can_combine(one, other);
  }
  [[nodiscard]] int compilations() const { return compilations_; }

  // A step is one pass of a place that has an edit. A run that takes more than `most_steps` gets TLE, so an
  // endless loop costs little and ends at the same point on every host.
  JudgedRun run(Sandbox& slot, std::span<const std::size_t> edits, const Test& test, std::int64_t most_steps,
                const std::stop_token& cancel);
  TracedRun trace(Sandbox& slot, std::span<const std::size_t> edits, const Test& test,
                  std::int64_t most_steps, const std::stop_token& cancel);

 private:
  JudgedRun run_with(Sandbox& slot, std::string setting, const Test& test, std::int64_t most_steps,
                     const std::stop_token& cancel);

  SwitchedSource source_;
  std::optional<WarmSolution> warm_;
  int compilations_ = 0;
};

}  // namespace judge

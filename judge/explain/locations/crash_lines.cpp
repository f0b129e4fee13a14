#include "explain/locations/crash_lines.hpp"

#include <algorithm>

#include "mutation/edits/analysis/statements.hpp"

namespace judge {
namespace {

constexpr int most_lines_of_reader = 12;

// Whether the line is in a short function that returns a value, such as `nextInt` in a class for fast input.
bool is_in_reader(int line, const SyntaxTree& tree) {
  return std::ranges::any_of(tree.nodes(), [&](const SyntaxNode& node) {
    if (node.kind != NodeKind::function || line < node.line) return false;
    const int length = edits::line_count(node);
    return line < node.line + length && length <= most_lines_of_reader &&
           !edits::nodes_in(node, NodeKind::return_statement).empty();
  });
}

}  // namespace

std::vector<FaultLocation> crash_lines(const Crash& crash, const SyntaxTree* tree) {
  constexpr auto kind = FaultLocation::Kind::crash;
  if (crash.error.empty() || crash.line == 0) return {};
  const std::vector<int>& trace = crash.trace;
  if (crash.cause == Cause::recursion || crash.cause == Cause::recursion_limit) {
    // It is chance which line is running when the stack is full.
    const auto times = [&](int line) { return std::ranges::count(trace, line); };
    const auto call = std::ranges::max_element(trace, {}, times);
    if (call != trace.end() && times(*call) >= 3)
      return {{*call, kind, message("location.too_deep", crash.error)}};
  }
  std::vector<FaultLocation> found{{crash.line, kind, message("location.crash", crash.error)}};
  if (tree != nullptr && (crash.cause == Cause::parse || crash.cause == Cause::exhausted)) {
    const auto caller = std::ranges::find_if(trace, [&](int line) { return !is_in_reader(line, *tree); });
    if (caller != trace.end() && *caller != crash.line)
      found.insert(found.begin(), {*caller, kind, message("location.reads", crash.line)});
  }
  return found;
}

}  // namespace judge

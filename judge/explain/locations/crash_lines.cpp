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

// Java reports an empty queue with the same exception as the end of the input.
bool reads_on(int line, const SyntaxTree& tree) {
  return std::ranges::any_of(tree.nodes(), [&](const SyntaxNode& node) {
    return node.line == line && node.kind == NodeKind::call && edits::reads_input(node);
  });
}

// The line of the `for` that has a statement on this line directly in its body, or 0.
int repeating_line(int line, const SyntaxTree& tree) {
  for (const SyntaxNode& node : tree.nodes()) {
    if (node.line == line && edits::is_statement(node))
      return edits::owner_of(node).type == "for_statement" ? edits::owner_of(node).line : 0;
  }
  return 0;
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
    if (caller != trace.end() && *caller != crash.line && reads_on(crash.line, *tree))
      found.insert(found.begin(), {*caller, kind, message("location.reads", crash.line)});
    const int loop = crash.cause == Cause::exhausted ? repeating_line(found[0].line, *tree) : 0;
    if (loop > 0 && reads_on(crash.line, *tree))
      found.insert(found.begin(), {loop, kind, message("location.reads_too_often", found[0].line)});
  }
  return found;
}

}  // namespace judge

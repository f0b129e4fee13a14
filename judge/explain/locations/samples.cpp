#include "explain/locations/samples.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "base/text/text.hpp"
#include "base/units.hpp"
#include "mutation/edits/analysis/statements.hpp"
#include "mutation/edits/analysis/variables.hpp"

namespace judge {
namespace {

constexpr std::size_t fewest_samples = 8;
constexpr std::size_t most_hot_lines = 3;
constexpr std::size_t least_hot_percent = 10;
constexpr int least_recursion_depth = 4;

int last_line_of(const SyntaxNode& node) { return node.line + edits::line_count(node) - 1; }

// The percentage of the samples that have at least `depth` lines inside the node.
std::ptrdiff_t percent_inside(const SyntaxNode& node, const std::vector<StackSample>& samples, int depth) {
  const auto is_inside = [&, last = last_line_of(node)](int line) {
    return node.line <= line && line <= last;
  };
  const auto is_deep = [&](const StackSample& lines) {
    return std::ranges::count_if(lines, is_inside) >= depth;
  };
  return 100 * std::ranges::count_if(samples, is_deep) / std::ssize(samples);
}

bool is_recursive_call(const SyntaxNode& node) {
  const std::string_view name = edits::callee_of(node).text;
  return !name.empty() && name == edits::name_of_function(edits::enclosing(node, NodeKind::function)).text;
}

// Of several calls, the one that is on the stack most often. Null if there is none.
const SyntaxNode* deep_recursion(const std::vector<StackSample>& samples, const SyntaxTree& tree) {
  std::map<int, std::size_t> times_on_stack;
  for (const StackSample& lines : samples) {
    for (const int line : lines) ++times_on_stack[line];
  }
  const SyntaxNode* best = nullptr;
  for (const SyntaxNode& node : tree.nodes()) {
    if (is_recursive_call(node) &&
        (best == nullptr || times_on_stack[node.line] > times_on_stack[best->line]) &&
        percent_inside(*node.enclosing(NodeKind::function), samples, least_recursion_depth) >= 90)
      best = &node;
  }
  return best;
}

// A loop that counts its rounds usually ends, even if nearly all the time is spent in it.
bool counts_rounds(const SyntaxNode& loop) {
  const bool has_no_step = loop.type == "for_statement" && loop.child("update") == nullptr &&
                           loop.child("increment") == nullptr && loop.child("right") == nullptr;
  return loop.type.find("for") != std::string_view::npos && !has_no_step;
}

// The innermost loop that the program never leaves, if possible one that does not count its rounds.
std::optional<FaultLocation> unfinished_loop(const std::vector<StackSample>& samples,
                                             const SyntaxTree& tree) {
  const SyntaxNode* best = nullptr;
  const auto rank = [&](const SyntaxNode& loop) {
    const auto is_inside = [&](int line) { return loop.line <= line && line <= last_line_of(loop); };
    const StackSample& last = samples.back();
    return std::tuple(counts_rounds(loop), std::ranges::find_if(last, is_inside) - last.begin(),
                      loop.text.size());
  };
  for (const SyntaxNode& node : tree.nodes()) {
    if (node.kind == NodeKind::loop && percent_inside(node, samples, 1) >= 98 &&
        (best == nullptr || rank(node) < rank(*best)))
      best = &node;
  }
  if (best == nullptr) return std::nullopt;
  const int last = last_line_of(*best);
  return FaultLocation{
      best->line, FaultLocation::Kind::hot,
      last == best->line ? message("location.loop_on_one_line") : message("location.loop", best->line, last)};
}

std::vector<FaultLocation> hot_lines(const std::vector<StackSample>& samples) {
  std::map<int, std::size_t> counts;
  for (const StackSample& lines : samples) ++counts[lines.front()];
  std::vector<std::pair<int, std::size_t>> ranked(counts.begin(), counts.end());
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, std::size_t>::second);

  std::vector<FaultLocation> found;
  for (const auto& [line, count] : ranked) {
    const std::size_t percent = 100 * count / samples.size();
    if (found.size() == most_hot_lines || percent < least_hot_percent) break;
    // A few hundred samples are not more exact than 5%. Rounding down keeps the sum within 100%.
    found.push_back({line, FaultLocation::Kind::hot, message("location.hot", percent / 5 * 5)});
  }
  return found;
}

}  // namespace

std::vector<StackSample> read_samples(std::string_view log, int last_line, bool was_stopped) {
  std::vector<StackSample> samples;
  // The last line may have been cut in the middle of a number.
  for (const std::string_view text : split_lines(log.substr(0, log.rfind('\n') + 1))) {
    if (!text.starts_with("#sample ")) continue;
    StackSample lines;
    for (const std::string_view word : split_words(text)) {
      const std::int64_t line = parse_integer(word).value_or(0);
      if (line >= 1 && line <= last_line) lines.push_back(static_cast<int>(line));
    }
    if (!lines.empty()) samples.push_back(std::move(lines));
  }
  if (was_stopped) samples.erase(samples.begin(), samples.begin() + std::ssize(samples) / 3);
  if (samples.size() < fewest_samples) samples.clear();
  return samples;
}

std::vector<FaultLocation> slow_lines(const std::vector<StackSample>& samples, const SyntaxTree* tree,
                                      bool is_small) {
  std::vector<FaultLocation> found = hot_lines(samples);
  if (samples.empty() || tree == nullptr) return found;
  if (const SyntaxNode* call = deep_recursion(samples, *tree)) {
    if (is_small) return {{call->line, FaultLocation::Kind::hot, message("location.recursion")}};
    FaultLocation first{call->line, FaultLocation::Kind::hot, message("location.slow_recursion")};
    if (const auto same = std::ranges::find(found, call->line, &FaultLocation::line); same != found.end()) {
      first.what = message("text.then", first.what, same->what);
      found.erase(same);
    }
    found.insert(found.begin(), std::move(first));
  } else if (auto loop = is_small ? unfinished_loop(samples, *tree) : std::nullopt) {
    return {std::move(*loop)};
  }
  return found;
}

}  // namespace judge

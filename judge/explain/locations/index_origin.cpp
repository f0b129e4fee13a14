#include "explain/locations/index_origin.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "base/text/text.hpp"
#include "explain/locations/array_sizes.hpp"
#include "mutation/edits/analysis/statements.hpp"

namespace judge {
namespace {

// A smaller constant is more likely to be the number of directions than a bound on the input.
constexpr std::int64_t least_size_for_input = 10;
constexpr std::size_t most_subscripts = 16;
constexpr int most_nested_checks = 2;

// A subscript that may be the one with the bad index.
struct SuspectSubscript {
  const SyntaxNode* node = nullptr;
  std::size_t depth = 0;  // 1 for the `[c]` of `a[r][c]`
  std::size_t rank = 0;
  std::optional<DeclaredSize> size;
};

std::string short_text_of(const SyntaxNode& node) { return printable_line(abbreviated(node.text, 60)); }

bool has_offset(const SyntaxNode& index) {
  return edits::is_binary(index, "+ -") && edits::is_literal(edits::last_part_of(index));
}

// Those on the line, or only the innermost whose brackets have the column.
edits::SyntaxNodes subscripts_at(const SyntaxTree& tree, int line, int column) {
  edits::SyntaxNodes found;
  const SyntaxNode* exact = nullptr;
  for (const SyntaxNode& node : tree.nodes()) {
    if (node.kind != NodeKind::subscript || edits::index_of(node).line != line) continue;
    if (found.size() == most_subscripts) return {};
    found.push_back(&node);
    const std::size_t place = tree.text().rfind('\n', node.end - 1) + static_cast<std::size_t>(column);
    if (column > 0 && edits::part_of(node, 0).end <= place && place < node.end) exact = &node;
  }
  return exact != nullptr ? edits::SyntaxNodes{exact} : found;
}

class IndexOrigin {
 public:
  IndexOrigin(const FaultReport& fault, const SyntaxTree& tree, const FailingInput& input)
      : fault_(fault.location), index_(fault.index.value()), input_(input), variables_(tree) {
    const Values none;
    const edits::SyntaxNodes nodes = subscripts_at(tree, fault_.line, index_.column);
    for (const SyntaxNode* node : nodes) {
      SuspectSubscript suspect{node, edits::indices_of(*node).size() - 1};
      if (const edits::SourceVariable* array = variables_.of(edits::array_of(*node))) {
        const auto sizes =
            sizes_of_array(*array, variables_, input.only_case == nullptr ? none : input.only_case->values);
        suspect.rank = sizes.size();
        if (suspect.depth < sizes.size()) suspect.size = sizes[suspect.depth];
      }
      const bool has_other_size =
          index_.size && suspect.size && suspect.size->value && suspect.size->value != index_.size;
      // Without a column, the index may be an argument of `at` or `get`.
      if ((index_.column > 0 && nodes.size() == 1) || !has_other_size)
        suspects_.push_back(std::move(suspect));
    }
    // The size of a structure's member would give another index.
    const auto is_of_structure = [](const SyntaxNode* node) {
      return node->parent->kind == NodeKind::member;
    };
    if (index_.is_from_address && std::ranges::any_of(nodes, is_of_structure)) suspects_.clear();
  }

  // With the index and the size, and the expression that has them if that is known.
  [[nodiscard]] FaultLocation described_fault() const {
    FaultLocation location = fault_;
    if (index_.is_from_address && !suspects_.empty()) location.what = describe(index_);
    if (index_.column == 0 || suspects_.size() != 1) return location;
    const SuspectSubscript& suspect = suspects_[0];
    // GCC does not report the size of an array whose length is a variable.
    if (!index_.size && suspect.size)
      location.what = message("fault.index", index_.value, printable_line(abbreviated(suspect.size->text)));
    if (const SyntaxNode& index = edits::index_of(*suspect.node); !edits::is_literal(index))
      location.what = message("text.then", location.what,
                              message("fault.in_subscript", short_text_of(index),
                                      short_text_of(edits::with_subscripts(*suspect.node))));
    return location;
  }

  [[nodiscard]] std::optional<FaultLocation> cause() const {
    for (const SuspectSubscript& suspect : suspects_) {
      if (auto found = small_array(suspect)) return found;
    }
    // Of `a[r][c + 1]`, the index with an offset is the likely one.
    std::vector<SuspectSubscript> likely = suspects_;
    std::erase_if(likely,
                  [](const SuspectSubscript& each) { return !has_offset(edits::index_of(*each.node)); });
    std::optional<FaultLocation> agreed;
    for (const SuspectSubscript& suspect : likely.empty() ? suspects_ : likely) {
      std::optional<FaultLocation> found = limit_of(*suspect.node);
      if (found && agreed && found->line != agreed->line) return std::nullopt;
      if (found) agreed = std::move(found);
    }
    return agreed;
  }

 private:
  // An array that has no room for the input.
  [[nodiscard]] std::optional<FaultLocation> small_array(const SuspectSubscript& suspect) const {
    if (!suspect.size || (index_.column == 0 && !suspect.size->value)) return std::nullopt;
    const std::optional<std::int64_t> size = index_.size ? index_.size : suspect.size->value;
    if (!size || index_.value < *size) return std::nullopt;
    const std::string name = short_text_of(edits::array_of(*suspect.node));
    const int line = suspect.size->line;
    // An index such as `r + step` more likely lacks a test.
    const SyntaxNode& index = edits::index_of(*suspect.node);
    if (edits::is_binary(index, "+") && !has_offset(index)) return std::nullopt;
    if (suspect.size->is_constant && *size >= least_size_for_input && input_.size >= *size)
      return FaultLocation{line, fault_.kind,
                           message("origin.small_array", name, *size, fault_.line, index_.value)};
    if (suspect.size->is_constant || input_.only_case == nullptr || suspect.rank < 2 || suspect.depth > 1 ||
        input_.only_case->grid.layers() > 1)
      return std::nullopt;
    const int side = suspect.depth == 0 ? input_.only_case->grid.rows() : input_.only_case->grid.cols();
    if (index_.value >= side) return std::nullopt;
    return FaultLocation{line, fault_.kind,
                         suspect.depth == 0 ? message("origin.few_rows", name, *size, side)
                                            : message("origin.few_columns", name, *size, side)};
  }

  // The nearest test or loop that should have kept the index in range, unless the index changes after it.
  [[nodiscard]] std::optional<FaultLocation> limit_of(const SyntaxNode& subscript) const {
    const SyntaxNode& index = edits::index_of(subscript);
    if (edits::is_literal(index)) return std::nullopt;
    for (const SyntaxNode* node = &subscript; node->parent != nullptr && node->kind != NodeKind::function;
         node = node->parent) {
      const SyntaxNode& parent = *node->parent;
      if (node->field == "body" && counts(parent, index))
        return FaultLocation{parent.line, fault_.kind, message("origin.loop", fault_.line, index_.value)};
      const edits::SyntaxNodes parts = parent.parts();
      for (auto before = std::ranges::find(parts, node); before != parts.begin();) {
        const SyntaxNode& earlier = **--before;
        if (const SyntaxNode* test = comparison_in(guard_in(&earlier), edits::compact(index.text), 0))
          return FaultLocation{test->line, fault_.kind, message("origin.test", fault_.line, index_.value)};
        if (parent.kind == NodeKind::block && changes(earlier, index)) return std::nullopt;
      }
    }
    return std::nullopt;
  }

  // The condition in `earlier` that decides whether the parts after it are run.
  static const SyntaxNode& guard_in(const SyntaxNode* earlier) {
    if (earlier->field == "condition" || edits::is_logical(*earlier->parent)) return *earlier;
    return earlier->kind == NodeKind::if_statement && edits::never_ends_normally(edits::body_of(*earlier))
               ? edits::condition_of(*earlier)
               : edits::no_node();
  }

  // Whether the index is the loop's counter, or that with a number added or subtracted.
  [[nodiscard]] bool counts(const SyntaxNode& loop, const SyntaxNode& index) const {
    const edits::SourceVariable* variable =
        variables_.of(has_offset(index) ? edits::part_of(index, 0) : index);
    if (variable == nullptr || loop.type != "for_statement") return false;
    if (loop.child("right") == nullptr) return variable->scope == &loop;
    return edits::field_of(loop, "left").text == variable->name &&
           edits::is_call_of(*loop.child("right"), "range");
  }

  static bool changes(const SyntaxNode& statement, const SyntaxNode& index) {
    const edits::SyntaxNodes used = edits::nodes_in(index, NodeKind::name);
    return std::ranges::any_of(edits::nodes_in(statement, NodeKind::name), [&](const SyntaxNode* name) {
      return (edits::is_written(*name) || name->field == "declarator" || name->field == "name") &&
             std::ranges::count(used, name->text, &SyntaxNode::text) > 0;
    });
  }

  // A comparison of `index` in the code, or in a function that the code gives it to. One with the bound that
  // was crossed is preferred: a lower bound is 0 or 1.
  [[nodiscard]] const SyntaxNode* comparison_in(const SyntaxNode& code, std::string_view index,
                                                int depth) const {
    const auto is_index = [&](const SyntaxNode* part) { return edits::compact(part->text) == index; };
    const auto is_lower_bound = [](const SyntaxNode* part) {
      return edits::integer_of(*part).value_or(2) < 2;
    };
    const SyntaxNode* found = nullptr;
    for (const SyntaxNode* node : edits::nodes_in(code)) {
      if (edits::is_binary(*node, "< <= > >=") && std::ranges::any_of(node->children, is_index)) {
        if (std::ranges::any_of(node->children, is_lower_bound) == (index_.value < 0)) return node;
        if (found == nullptr) found = node;
      } else if (node->kind == NodeKind::call && depth < most_nested_checks && found == nullptr) {
        const SyntaxNode& function = variables_.function_named(edits::callee_of(*node).text);
        const edits::SyntaxNodes arguments = edits::arguments_of(*node);
        const auto at =
            static_cast<std::size_t>(std::ranges::find_if(arguments, is_index) - arguments.begin());
        const auto parameters = variables_.parameters_of(function);
        if (at < arguments.size() && parameters.size() == arguments.size())
          found = comparison_in(edits::body_of(function), parameters[at]->name, depth + 1);
      }
    }
    return found;
  }

  const FaultLocation& fault_;
  BadIndex index_;
  const FailingInput& input_;
  edits::VariableTable variables_;
  std::vector<SuspectSubscript> suspects_;
};

}  // namespace

std::vector<FaultLocation> with_origin_of_index(const FaultReport& fault, const SyntaxTree& tree,
                                                const FailingInput& input) {
  const IndexOrigin origin(fault, tree, input);
  std::vector<FaultLocation> found{origin.described_fault()};
  if (auto cause = origin.cause(); cause && cause->line != fault.location.line)
    found.insert(found.begin(), std::move(*cause));
  return found;
}

}  // namespace judge

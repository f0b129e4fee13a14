#include "mutation/edits/analysis/affinity.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "mutation/edits/analysis/statements.hpp"

namespace judge::edits {
namespace {

constexpr auto words_for_axes =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"x", "y"},
                                                                  {"r", "c"},
                                                                  {"i", "j"},
                                                                  {"n", "m"},
                                                                  {"h", "w"},
                                                                  {"row", "col"},
                                                                  {"row", "column"},
                                                                  {"height", "width"}});

// Whether the names differ only in a word for an axis, as `next_x` and `next_y` do.
bool name_two_axes(std::string_view one, std::string_view other) {
  const std::string first = lower_case(one);
  const std::string second = lower_case(other);
  return std::ranges::any_of(words_for_axes, [&](const auto& words) {
    for (auto at = first.find(words.first); at != std::string::npos; at = first.find(words.first, at + 1)) {
      if (std::string(first).replace(at, words.first.size(), words.second) == second) return true;
    }
    return false;
  });
}

// The first variable in an expression such as `x + 1`.
const SourceVariable* leading_variable(const SyntaxNode& node, const VariableTable& variables) {
  return node.kind == NodeKind::binary ? leading_variable(part_of(node, 0), variables) : variables.of(node);
}

// A short description of what a use does with its variable. Variables that share one are used alike.
std::string role_of(const SyntaxNode& use, const VariableTable& variables) {
  const SyntaxNode* node = &with_subscripts(use);
  while (is_binary(parent_of(*node), "+ -") || parent_of(*node).kind == NodeKind::parentheses)
    node = node->parent;
  const SyntaxNode& parent = parent_of(*node);
  if (is_index(*node)) {
    const SyntaxNode& subscript = enclosing(*node, NodeKind::subscript);
    return indices_of(with_subscripts(subscript)).size() > 1
               ? "cell"
               : concat({"index of ", array_of(subscript).text});
  }
  if (is_in_loop_header(use) && !variables.of(use)->is_counter) return "bound";
  if (parent.kind == NodeKind::arguments) return concat({"argument of ", callee_of(*parent.parent).text});
  if (is_comparison(parent))
    return concat({"compared with ", array_of(part_of(parent, &part_of(parent, 0) == node ? 1 : 0)).text});
  return "";
}

bool gives_size(const SyntaxNode& use) {
  const SyntaxNode& formula = whole_formula(use);
  if (formula.kind == NodeKind::binary && is_list(part_of(formula, 0))) return true;
  if (is_among(parent_of(formula).type, "dimensions_expr array_declarator")) return true;
  if (!is_in_loop_header(use)) return false;
  return is_call_of(call_with_argument(formula), "range") || is_comparison(formula);
}

}  // namespace

bool are_spelled_alike(std::string_view one, std::string_view other) {
  if (one.size() > other.size()) std::swap(one, other);
  const std::string shorter = lower_case(one);
  const std::string longer = lower_case(other);
  if (shorter.size() < longer.size())
    return (shorter.size() > 1 || longer.size() == 2) &&
           (longer.starts_with(shorter) || longer.ends_with(shorter));
  std::size_t differences = 0;
  for (std::size_t index = 0; index < shorter.size(); ++index)
    differences += shorter[index] != longer[index] ? 1U : 0U;
  return differences <= 1 && differences < shorter.size();
}

std::vector<CellMention> find_cells(const SyntaxNode& code, const VariableTable& variables) {
  std::vector<CellMention> cells;
  for (const SyntaxNode* node : nodes_in(code)) {
    SyntaxNodes items;
    if (node->kind == NodeKind::subscript && &with_subscripts(*node) == node) {
      items = indices_of(*node);
    } else if (is_list(*node) ||
               (node->kind == NodeKind::arguments && !is_call_of(*node->parent, "range min max print log"))) {
      items = node->parts();
    }
    for (std::size_t index = 1; index < items.size() && items.size() <= 6; ++index) {
      if (variables.type_of(*items[index - 1]).is_integer() && variables.type_of(*items[index]).is_integer())
        cells.push_back({items[index - 1], items[index]});
    }
  }
  return cells;
}

NameAffinity::NameAffinity(const SyntaxTree& tree, const VariableTable& variables)
    : roles_(variables.all().size()),
      partners_(variables.all().size()),
      is_first_(variables.all().size()),
      is_size_(variables.all().size()) {
  for (const SourceVariable& variable : variables.all()) {
    for (const SyntaxNode* use : variable.uses) roles_[variable.number].insert(role_of(*use, variables));
    roles_[variable.number].erase("");
    is_size_[variable.number] =
        variable.type.is_integer() && !variable.is_counter && variable.writes <= 1 &&
        std::ranges::any_of(variable.uses, [](const SyntaxNode* use) { return gives_size(*use); });
    find_sources(variable, variables);
  }
  find_partners(tree, variables);
  // The slip may be that the other size is never used as one.
  for (const SourceVariable& variable : variables.all()) {
    const SourceVariable* partner = partner_of(variable);
    if (partner != nullptr && is_size(*partner) && !variable.is_counter && variable.writes <= 1)
      is_size_[variable.number] = true;
  }
}

void NameAffinity::find_sources(const SourceVariable& variable, const VariableTable& variables) {
  SyntaxNodes values{variable.value};
  for (const SyntaxNode* use : variable.uses) {
    const SyntaxNode& whole = with_subscripts(*use);
    if (whole.parent->kind == NodeKind::assignment && is_written(whole))
      values.push_back(&last_part_of(*whole.parent));
  }
  for (const SyntaxNode* value : values) {
    const SyntaxNodes terms =
        is_call_of(*value, "min max") ? arguments_of(*value) : operands_of(*value, "+ -");
    for (const SyntaxNode* term : terms) {
      if (const SourceVariable* source = variables.of(array_of(*term)))
        sources_.emplace(variable.number, source->number);
    }
  }
}

void NameAffinity::find_partners(const SyntaxTree& tree, const VariableTable& variables) {
  const auto vote = [&](const SourceVariable* first, const SourceVariable* second, int votes) {
    if (first != nullptr && second != nullptr && first != second && first->type == second->type)
      side_by_side_[{first->number, second->number}] += votes;
  };
  for (const auto& [row, col] : find_cells(tree.root(), variables))
    vote(leading_variable(*row, variables), leading_variable(*col, variables), is_index(*row) ? 3 : 1);
  const std::deque<SourceVariable>& all = variables.all();
  for (std::size_t index = 1; index < all.size(); ++index) {
    const SourceVariable& before = all[index - 1];
    const SourceVariable& after = all[index];
    const int lines = after.declared->line - before.declared->line;
    if (lines == 0 || (lines <= 2 && outline_of(before.value->text) == outline_of(after.value->text) &&
                       before.is_counter == after.is_counter))
      vote(&before, &after, 2);
    for (std::size_t back = 1; back <= std::min<std::size_t>(index, 3); ++back) {
      const SourceVariable& earlier = all[index - back];
      if (!earlier.scope->contains(*after.scope)) continue;
      if (name_two_axes(earlier.name, after.name) || name_two_axes(after.name, earlier.name))
        vote(&earlier, &after, 8);
    }
  }
  std::vector<std::pair<NumberPair, int>> ranked(side_by_side_.begin(), side_by_side_.end());
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<NumberPair, int>::second);
  for (const auto& [pair, votes] : ranked) {
    if (votes < 2 || partners_[pair.first] != nullptr || partners_[pair.second] != nullptr) continue;
    partners_[pair.first] = &all[pair.second];
    partners_[pair.second] = &all[pair.first];
    is_first_[pair.first] = true;
  }
}

int NameAffinity::cost_of_confusing(const SourceVariable& written, const SourceVariable& meant) const {
  const auto links = [&](const auto& pairs) {
    return pairs.contains({written.number, meant.number}) || pairs.contains({meant.number, written.number});
  };
  const bool share_role = std::ranges::any_of(
      roles_[written.number], [&](const std::string& role) { return roles_[meant.number].contains(role); });
  int cost = 46;
  if (share_role) cost = 34;
  if (links(side_by_side_) || (is_size(written) && is_size(meant))) cost = 28;
  if (links(sources_)) cost = 24;
  if (partner_of(written) == &meant) return is_size(written) ? 14 : 19;
  if (are_spelled_alike(written.name, meant.name)) cost -= 4;
  if (written.is_counter && meant.is_counter) cost -= 4;
  if (partner_of(written) != nullptr && partner_of(meant) != nullptr)
    cost += is_first(written) == is_first(meant) ? -3 : 4;
  if (is_size(written) != is_size(meant)) cost += 4;
  // A variable whose value is never used was probably meant to be.
  if (std::cmp_equal(meant.uses.size(), meant.writes)) cost -= 10;
  return std::max(cost, 14);
}

}  // namespace judge::edits

#include <algorithm>
#include <numeric>

#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

EditReason other_table(int cost) { return {message("slip.table"), cost}; }

// The values of a list or a dictionary.
SyntaxNodes entries_of(const SyntaxNode& table) {
  SyntaxNodes entries = table.parts();
  for (const SyntaxNode*& entry : entries) {
    if (entry->type == "pair") entry = &field_of(*entry, "value");
  }
  return entries;
}

// Each table's entry `index` becomes its entry `order[index]`.
void propose_order(const std::vector<SyntaxNodes>& tables, const std::vector<std::size_t>& order, int cost,
                   EditList& list) {
  NodeChanges changes;
  for (const SyntaxNodes& entries : tables) {
    for (std::size_t index = 0; index < order.size(); ++index)
      changes.emplace_back(entries[index], entries[order[index]]->text);
  }
  list.replace(changes, other_table(cost));
}

void propose_orders(const std::vector<SyntaxNodes>& tables, int cost, EditList& list) {
  const std::size_t size = tables[0].size();
  std::vector<std::size_t> same(size);
  std::iota(same.begin(), same.end(), 0);
  if (size <= 4) {
    for (std::vector<std::size_t> order = same; std::ranges::next_permutation(order).found;) {
      const auto moved =
          std::ranges::count_if(same, [&](std::size_t index) { return order[index] != index; });
      propose_order(tables, order, cost + (moved == 2 ? 0 : 5), list);
    }
    return;
  }
  for (std::size_t one = 0; one < size; ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      std::vector<std::size_t> order = same;
      std::swap(order[one], order[other]);
      propose_order(tables, order, cost + 8, list);
    }
  }
}

void propose_signs(const SyntaxNodes& entries, EditList& list) {
  NodeChanges negated;
  for (const SyntaxNode* entry : entries) {
    const std::optional<std::int64_t> value = integer_of(*entry);
    if (!value) continue;
    negated.emplace_back(entry, std::to_string(-*value));
    list.replace(*entry, std::to_string(-*value), other_table(23));
    for (const int amount : {1, -1}) list.replace(*entry, std::to_string(*value + amount), other_table(27));
  }
  list.replace(negated, other_table(24));
}

}  // namespace

void propose_tables(const SourceFacts& facts, EditList& list) {
  SyntaxNodes earlier;
  for (const SyntaxNode* node : facts.nodes()) {
    if (!facts.is_table(*node)) continue;
    const SyntaxNodes entries = entries_of(*node);
    propose_signs(entries, list);
    if (facts.is_in_table(*node)) continue;
    // The offsets of rows and of columns are two tables, one after the other.
    const bool has_partner = earlier.size() == entries.size() && entries[0]->line - earlier.back()->line <= 2;
    propose_orders({entries}, 27, list);
    if (has_partner) {
      propose_orders({earlier, entries}, 25, list);
      NodeChanges exchanged;
      for (std::size_t index = 0; index < entries.size(); ++index)
        exchanged.insert(exchanged.end(), {{earlier[index], std::string(entries[index]->text)},
                                           {entries[index], std::string(earlier[index]->text)}});
      list.replace(exchanged, other_table(24));
    }
    earlier = entries;
  }
}

}  // namespace judge::edits

// Works out from the indices which places need the number of rows and which the number of columns.
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

// Positive for rows, negative for columns, and 0 if it is not known.
using AxisVotes = int;

AxisVotes axis_of_index(const SyntaxNode& node) {
  const SyntaxNode& index = whole_formula(node);
  const SyntaxNodes indices = indices_of(with_subscripts(enclosing(index, NodeKind::subscript)));
  if (!is_index(index) || indices.size() != 2) return 0;
  return indices[0] == &index ? 1 : -1;
}

// A Python counter is one variable for all the loops that use its name, so only the uses in `code` count.
AxisVotes axis_of_variable(const SourceFacts& facts, const SyntaxNode& name, const SyntaxNode& code) {
  const SourceVariable* variable = facts.variables.of(name);
  if (variable == nullptr || facts.affinity.is_size(*variable)) return 0;
  AxisVotes votes = 0;
  for (const SyntaxNode* use : variable->uses) votes += code.contains(*use) ? axis_of_index(*use) : 0;
  if (votes != 0 || facts.affinity.partner_of(*variable) == nullptr) return votes;
  return facts.affinity.is_first(*variable) ? 1 : -1;
}

// `[[0] * m for _ in range(n)]`, in either of its forms.
AxisVotes axis_of_list_size(const SyntaxNode& list) {
  const SyntaxNode& item = part_of(list.kind == NodeKind::binary ? part_of(list, 0) : list, 0);
  if (item.type == "list_comprehension" || (is_binary(item, "*") && is_list(part_of(item, 0)))) return 1;
  return parent_of(list).type == "list_comprehension" ? -1 : 0;
}

AxisVotes axis_of_size(const SourceFacts& facts, const SyntaxNode& use) {
  const SyntaxNode* term = &use;
  while (is_binary(parent_of(*term), "+ -") || parent_of(*term).kind == NodeKind::parentheses)
    term = term->parent;
  const SyntaxNode& parent = parent_of(*term);
  if (is_index(*term)) return axis_of_index(*term);
  if (parent.type == "dimensions_expr")
    return parent.parent->parts().size() != 3 ? 0 : &last_part_of(*parent.parent) == &parent ? -1 : 1;
  if (is_binary(parent, "*") && is_list(part_of(parent, 0))) return axis_of_list_size(parent);
  if (is_call_of(call_with_argument(*term), "range")) {
    const SyntaxNode& loop = parent_of(call_with_argument(*term));
    const AxisVotes votes = loop.type == "for_in_clause" ? axis_of_list_size(*loop.parent) : 0;
    return votes != 0 ? votes
                      : axis_of_variable(facts, field_of(loop, "left"),
                                         loop.type == "for_in_clause" ? *loop.parent : loop);
  }
  if (!is_comparison(parent)) return 0;
  const SyntaxNode& code = is_in_loop_header(use) ? enclosing(use, NodeKind::loop) : facts.tree.root();
  AxisVotes votes = 0;
  for (const SyntaxNode* side : parent.parts())
    votes += axis_of_variable(facts, *operands_of(*side, "+ -")[0], code);
  return votes;
}

}  // namespace

void propose_dimensions(const SourceFacts& facts, EditList& list) {
  for (const SourceVariable& rows : facts.variables.all()) {
    const SourceVariable* cols = facts.affinity.partner_of(rows);
    if (cols == nullptr || !facts.affinity.is_size(rows)) continue;
    NodeChanges changes;
    for (const SyntaxNode* name : facts.nodes(NodeKind::name)) {
      const SourceVariable* written = facts.variables.of(*name);
      if ((written != &rows && written != cols) || !facts.is_plain_value(*name)) continue;
      const AxisVotes votes = axis_of_size(facts, *name);
      const SourceVariable& meant = votes > 0 ? rows : *cols;
      if (votes != 0 && &meant != written && facts.variables.can_read(meant, *name))
        changes.emplace_back(name, meant.name);
    }
    list.replace(changes, {message("slip.wrong_dimension"), 11});
    // One of the places may be right as it is.
    for (std::size_t index = 0; index < changes.size() && changes.size() > 2 && changes.size() < 7; ++index) {
      NodeChanges others = changes;
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
      list.replace(others, {message("slip.wrong_dimension"), 18});
    }
  }
}

}  // namespace judge::edits

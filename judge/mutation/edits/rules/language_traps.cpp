#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

constexpr auto usual_imports = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"deque", "from collections import deque"},
     {"defaultdict", "from collections import defaultdict"},
     {"combinations", "from itertools import combinations"},
     {"deepcopy", "from copy import deepcopy"},
     {"sys", "import sys"},
     {"heapq", "import heapq"},
     {"math", "import math"},
     {"copy", "import copy"}});

void propose_imports(const SourceFacts& facts, EditList& list) {
  const SyntaxNodes names = facts.nodes(NodeKind::name);
  for (const auto& [name, code] : usual_imports) {
    for (const SyntaxNode* statement : facts.tree.root().parts()) {
      if (statement->text == concat({"import ", name}))
        list.replace(*statement, std::string(code), {message("slip.missing_import"), 8});
    }
    if (std::ranges::count(names, name, &SyntaxNode::text) > 0 && !facts.is_predefined(name) &&
        std::ranges::count(facts.variables.all(), name, &SourceVariable::name) == 0)
      list.insert(gap_before(part_of(facts.tree.root(), 0)), code, {message("slip.missing_import"), 8});
  }
}

// An assignment in a function makes a variable of its own, unless the function says `global`.
void propose_globals(const SourceFacts& facts, const SyntaxNode& function, EditList& list) {
  const SyntaxNode& first = part_of(body_of(function), 0);
  std::vector<std::string> names;
  for (const SyntaxNode* name : nodes_in(function, NodeKind::name)) {
    const SourceVariable* own = facts.variables.of(*name);
    const bool is_shared = std::ranges::any_of(facts.variables.all(), [&](const SourceVariable& each) {
      return each.name == name->text && each.is_global() && !each.is_counter;
    });
    const bool says_so = facts.line_of(first).find("global") != std::string_view::npos &&
                         is_among(name->text, replace_all(facts.line_of(first), ",", " "));
    if (own != nullptr && is_shared && is_written(*name) && !own->is_parameter && !own->is_counter &&
        !says_so && std::ranges::count(names, name->text) == 0)
      names.emplace_back(name->text);
  }
  for (const std::string& name : names)
    list.insert(gap_before(first), "global " + name, {message("slip.missing_global"), 15});
  if (names.size() > 1)
    list.insert(gap_before(first), "global " + join(names, ", "), {message("slip.missing_global"), 17});
}

// `[[0] * m] * n` has one row n times, and `b = a` copies no row.
void propose_separate_rows(const SourceFacts& facts, const SyntaxNode& node, EditList& list) {
  const SyntaxNode& row = part_of(part_of(node, 0), 0);
  if (is_binary(node, "*") && is_list(part_of(node, 0)) && facts.type_of(row).rank() > 0)
    list.replace(node, concat({"[", row.text, " for _ in range(", last_part_of(node).text, ")]"}),
                 {message("slip.shared_rows"), 10, "rows"});
  const SyntaxNode& grid = is_call_of(node, "copy") ? receiver_of(node)
                           : index_of(node).text == ":" && node.kind == NodeKind::subscript ? part_of(node, 0)
                                                                                            : node;
  if (grid.kind == NodeKind::name && node.field == "right" && parent_of(node).kind == NodeKind::assignment &&
      facts.type_of(grid).rank() == 2)
    list.replace(node, concat({"[row[:] for row in ", grid.text, "]"}),
                 {message("slip.shared_rows"), 17, "copy"});
}

void propose_sorting(const SyntaxNode& loop, EditList& list) {
  for (const SyntaxNode* call : nodes_in(loop, NodeKind::call)) {
    if (is_call_of(*call, "append") && receiver_of(*call).kind == NodeKind::name)
      list.insert(gap_after(loop), concat({receiver_of(*call).text, ".sort()"}),
                  {message("slip.missing_sort"), 33});
  }
}

void propose_for_python(const SourceFacts& facts, EditList& list) {
  propose_imports(facts, list);
  for (const SyntaxNode* node : facts.nodes()) {
    if (node->type == "function_definition") propose_globals(facts, *node, list);
    if (!node->is_token) propose_separate_rows(facts, *node, list);
    if (is_call_of(*node, "pop") && arguments_of(*node).empty())
      list.replace(field_of(*node, "arguments"), "(0)", {message("slip.wrong_function"), 24});
    if (node->kind == NodeKind::loop && !exists(loop_around(*node))) propose_sorting(*node, list);
    if (node->kind == NodeKind::number && is_comparison(parent_of(*node)) && node->text.size() == 1)
      list.replace(*node, concat({"'", node->text, "'"}), {message("slip.wrong_text"), 36, "quote"});
  }
}

// A local variable of C or C++ does not start at 0.
void propose_first_values(const SourceFacts& facts, EditList& list) {
  for (const SourceVariable& variable : facts.variables.all()) {
    if (variable.is_global() || variable.is_parameter || variable.is_member || exists(*variable.value) ||
        variable.uses.empty() || variable.owner->kind != NodeKind::declaration ||
        reads_input(statement_of(*variable.uses[0])))
      continue;
    const SyntaxNode* declarator = variable.declared;
    while (declarator->parent != variable.owner) declarator = declarator->parent;
    const SyntaxNode& first_use = with_subscripts(*variable.uses[0]);
    const bool is_set_first = first_use.field == "left" && operator_of(*first_use.parent).text == "=";
    const EditReason reason{message("slip.never_set"), is_set_first ? 27 : 13, "set"};
    if (variable.type.is_scalar()) list.replace(*declarator, concat({declarator->text, " = 0"}), reason);
    if (variable.type.name == "[]")
      list.replace(*declarator, concat({declarator->text, facts.is(Grammar::c) ? " = {0}" : " = {}"}),
                   {reason.slip, 17, "set"});
  }
}

// Java's `==` compares two strings as objects.
void propose_equals(const SourceFacts& facts, const SyntaxNode& node, EditList& list) {
  if (!is_binary(node, "== !=") || facts.type_of(part_of(node, 0)).name != "string" ||
      facts.type_of(part_of(node, 1)).name != "string")
    return;
  list.replace(node,
               concat({is_binary(node, "!=") ? "!" : "", part_of(node, 0).text, ".equals(",
                       part_of(node, 1).text, ")"}),
               {message("slip.string_equality"), 10, "equals"});
}

// `int n = in.nextInt();` in a function hides the `n` that the other functions use.
void propose_outer_variables(const SourceFacts& facts, EditList& list) {
  for (const SourceVariable& local : facts.variables.all()) {
    const SyntaxNode& type = field_of(*local.owner, "type");
    const bool hides = std::ranges::any_of(facts.variables.all(), [&](const SourceVariable& outer) {
      return outer.name == local.name && &outer != &local && outer.scope->contains(*local.scope) &&
             !outer.is_member;
    });
    if (!hides || local.is_global() || local.is_counter || local.owner->kind != NodeKind::declaration ||
        !exists(type))
      continue;
    const EditReason reason{message("slip.hidden_variable"), 12, "unhide"};
    if (exists(*local.value)) {
      list.replace(*local.owner,
                   std::string(trimmed(local.owner->text.substr(type.end - local.owner->begin))), reason);
    } else {
      list.replace(*local.owner, "", reason);
    }
  }
}

}  // namespace

void propose_language_traps(const SourceFacts& facts, EditList& list) {
  if (facts.is(Grammar::python)) propose_for_python(facts, list);
  if (facts.is_c_or_cpp()) propose_first_values(facts, list);
  if (facts.dialect.is_typed) propose_outer_variables(facts, list);
  for (const SyntaxNode* node : facts.nodes(NodeKind::binary)) {
    if (facts.is(Grammar::java)) propose_equals(facts, *node, list);
  }
}

}  // namespace judge::edits

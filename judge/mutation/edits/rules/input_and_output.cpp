#include <algorithm>

#include "base/text/text.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

EditReason other_layout(int cost) { return {message("slip.output_layout"), cost, "layout"}; }

bool only_prints(const SyntaxNode& statement) {
  if (statement.kind != NodeKind::loop) return printed_by(statement).has_value();
  const SyntaxNodes body = statements_in(body_of(statement));
  return !body.empty() &&
         std::ranges::all_of(body, [](const SyntaxNode* each) { return only_prints(*each); });
}

void propose_separators(const SourceFacts& facts, const SyntaxNode& statement, const SyntaxNodes& printed,
                        EditList& list) {
  const SyntaxNode& last = *printed.back();
  for (const SyntaxNode* each : printed) {
    const SyntaxNode& text = each->type == "keyword_argument" ? field_of(*each, "value") : *each;
    if (text.kind != NodeKind::text || text.text.size() < 2) continue;
    const std::string_view front = text.text.substr(0, text.text.size() - 1);
    const std::string_view quote = text.text.substr(front.size());
    if (!text.type.starts_with("char"))
      list.replace(
          text,
          concat({front.substr(0, front.find_last_not_of(' ') + 1), front.ends_with(' ') ? "" : " ", quote}),
          other_layout(22));
  }
  if (last.kind == NodeKind::text || last.type == "keyword_argument" || last.text.ends_with("endl") ||
      !exists(loop_around(statement)))
    return;
  if (facts.is(Grammar::python)) {
    const SyntaxNode& call = expression_of(statement);
    list.replace(call, SourceFacts::text_with(call, {{&last, concat({last.text, ", end=\" \""})}}),
                 other_layout(26));
  } else if (is_binary(expression_of(statement), "<<")) {
    list.replace(last, concat({last.text, " << \" \""}), other_layout(20));
  } else if (facts.is(Grammar::java)) {
    list.replace(last, concat({operand_text(last, Binding::product), " + \" \""}), other_layout(22));
  }
}

void propose_for_output(const SourceFacts& facts, const SyntaxNode& statement, EditList& list) {
  if (only_prints(statement)) list.remove(statement, {message("slip.extra_output"), 15, "remove output"});
  if (statement.kind == NodeKind::loop && only_prints(statement) && exists(loop_around(statement)) &&
      !exists(statement_after(statement)))
    list.insert(gap_after(statement), facts.print_statement(""), other_layout(24));
  const std::optional<SyntaxNodes> printed = printed_by(statement);
  if (!printed || printed->empty()) return;
  propose_separators(facts, statement, *printed, list);
  const SyntaxNode* previous = nullptr;
  for (const SyntaxNode* value : *printed) {
    if (facts.type_of(*value).is_integer() && previous != nullptr)
      list.exchange(*previous, *value, {message("slip.swapped"), 20, "exchange output"});
    if (facts.type_of(*value).is_integer()) previous = value;
    if (facts.is(Grammar::python) && facts.type_of(*value).name == "[]")
      list.replace(statement, SourceFacts::text_with(statement, {{value, concat({"*", value->text})}}),
                   other_layout(20));
  }
}

// Rows and columns of the input count from 1, and those of an array from 0.
void propose_counting_from_zero(const SourceFacts& facts, const SyntaxNode& statement, EditList& list) {
  std::vector<const SourceVariable*> read;
  for (const SyntaxNode* name : nodes_in(statement, NodeKind::name)) {
    const SourceVariable* variable = facts.variables.of(*name);
    if (variable != nullptr && variable->type.name == "int" && is_written(*name) && !variable->is_constant)
      read.push_back(variable);
  }
  const auto propose = [&](std::span<const SourceVariable* const> variables, int cost) {
    std::vector<std::string> lines;
    for (const SourceVariable* each : variables)
      lines.push_back(facts.statement(concat({each->name, " -= 1"})));
    list.insert(gap_after(statement), join(lines, "\n"),
                {message("slip.counts_from_one"), cost + (facts.affinity.is_size(*variables[0]) ? 16 : 0)});
  };
  for (std::size_t index = 0; index < read.size(); ++index) {
    propose(std::span(read).subspan(index, 1), 27);
    if (index + 1 < read.size()) propose(std::span(read).subspan(index, 2), 20);
  }
  if (read.size() > 2) propose(read, 24);
}

// How Python takes a line apart.
void propose_other_parsing(const SyntaxNode& call, EditList& list) {
  const auto propose = [&](std::string text, int cost) {
    list.replace(call, std::move(text), {message("slip.input_parsing"), cost, "parse"});
  };
  const SyntaxNode& parent = parent_of(call);
  if (is_call_of(call, "split")) propose(std::string(receiver_of(call).text), 24);
  if (is_call_of(call, "split") && !arguments_of(call).empty())
    propose(concat({receiver_of(call).text, ".split()"}), 14);
  if (is_call_of(call, "split") && !is_call_of(call_with_argument(call), "map"))
    propose(concat({"list(map(int, ", call.text, "))"}), 22);
  if (is_call_of(call, "map") && !is_call_of(call_with_argument(call), "list tuple") &&
      !parent.type.ends_with("assignment"))
    propose(concat({"list(", call.text, ")"}), 16);
  if (is_call_of(call, "map") && parent.type == "assignment" && part_of(parent, 0).kind == NodeKind::name)
    propose(concat({"list(", call.text, ")"}), 16);
  if (is_call_of(call, "int") && arguments_of(call).size() == 1)
    propose(std::string(arguments_of(call)[0]->text), 32);
  if (!is_call_of(call, "input readline") || parent.kind == NodeKind::member ||
      is_call_of(call_with_argument(call), "int"))
    return;
  propose(concat({call.text, ".split()"}), 16);
  propose(concat({call.text, ".strip()"}), 22);
  propose(concat({"int(", call.text, ")"}), 20);
}

}  // namespace

void propose_input_and_output(const SourceFacts& facts, EditList& list) {
  for (const SyntaxNode* statement : facts.statements()) {
    propose_for_output(facts, *statement, list);
    if (statement->kind != NodeKind::expression_statement || !reads_input(*statement)) continue;
    propose_counting_from_zero(facts, *statement, list);
    for (const SyntaxNode* call : nodes_in(*statement, NodeKind::call)) {
      if (facts.is(Grammar::python)) propose_other_parsing(*call, list);
    }
  }
}

}  // namespace judge::edits

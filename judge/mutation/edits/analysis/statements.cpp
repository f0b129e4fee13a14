#include "mutation/edits/analysis/statements.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace judge::edits {
namespace {

const SyntaxNode& statement_beside(const SyntaxNode& statement, int step) {
  if (parent_of(statement).kind != NodeKind::block) return no_node();
  // The children are in the order of the text.
  const SyntaxNodes& all = statement.parent->children;
  const auto index =
      std::ranges::lower_bound(all, statement.begin, {}, &SyntaxNode::begin) - all.begin() + step;
  if (index < 0 || index >= std::ssize(all)) return no_node();
  const SyntaxNode& found = *all[static_cast<std::size_t>(index)];
  return found.is_token ? no_node() : found;
}

bool is_stream(const SyntaxNode& node, std::string_view sign, std::string_view names) {
  return is_binary(node, sign) && is_among(operands_of(node, sign).front()->text, names);
}

void add_printed(const SyntaxNode& value, SyntaxNodes& printed) {
  const SyntaxNodes terms = operands_of(value, "+");
  if (std::ranges::count(terms, NodeKind::text, &SyntaxNode::kind) > 0) {
    printed.insert(printed.end(), terms.begin(), terms.end());
  } else {
    printed.push_back(&value);
  }
}

}  // namespace

bool is_statement(const SyntaxNode& node) {
  if (node.is_token || node.kind == NodeKind::block || !exists(node)) return false;
  const SyntaxNode& parent = parent_of(node);
  if (parent.kind == NodeKind::block || parent.type == "else_clause") return true;
  if (is_among(parent.type, "case_statement switch_block_statement_group switch_case switch_default"))
    return node.type.ends_with("_statement");
  return (parent.kind == NodeKind::loop || parent.kind == NodeKind::if_statement) &&
         is_among(node.field, "body consequence alternative") && !node.type.ends_with("_clause");
}

const SyntaxNode& statement_of(const SyntaxNode& node) {
  const SyntaxNode* outer = &node;
  while (exists(*outer) && !is_statement(*outer)) outer = &parent_of(*outer);
  return *outer;
}

SyntaxNode gap_at(const SyntaxNode& statement, std::size_t offset) {
  return {.type = "gap", .begin = offset, .end = offset, .line = statement.line, .parent = statement.parent};
}

const SyntaxNode& expression_of(const SyntaxNode& statement) {
  return statement.kind == NodeKind::expression_statement ? part_of(statement, 0) : no_node();
}

const SyntaxNode& condition_of(const SyntaxNode& node) {
  if (node.type == "conditional_expression" && node.child("condition") == nullptr) return part_of(node, 1);
  const SyntaxNode& condition = field_of(node, "condition");
  return without_parentheses(exists(expression_of(condition)) ? expression_of(condition) : condition);
}

const SyntaxNode& body_of(const SyntaxNode& node) {
  if (node.type == "else_clause") return last_part_of(node);
  return field_of(node, node.kind == NodeKind::if_statement ? "consequence" : "body");
}

SyntaxNodes statements_in(const SyntaxNode& body) {
  if (body.kind == NodeKind::block) return body.parts();
  return is_statement(body) ? SyntaxNodes{&body} : SyntaxNodes{};
}

const SyntaxNode& owner_of(const SyntaxNode& statement) {
  const SyntaxNode& parent = parent_of(statement);
  return parent.kind == NodeKind::block ? parent_of(parent) : parent;
}

const SyntaxNode& statement_before(const SyntaxNode& statement) { return statement_beside(statement, -1); }

const SyntaxNode& statement_after(const SyntaxNode& statement) { return statement_beside(statement, 1); }

const SyntaxNode& loop_around(const SyntaxNode& node) {
  const SyntaxNode& parent = parent_of(node);
  if (!exists(parent) || parent.kind == NodeKind::function) return no_node();
  return parent.kind == NodeKind::loop && node.field == "body" ? parent : loop_around(parent);
}

bool is_in_loop_header(const SyntaxNode& node) {
  if (!exists(node) || node.kind == NodeKind::block || is_statement(node)) return false;
  const SyntaxNode& parent = parent_of(node);
  return parent.kind == NodeKind::loop || parent.type == "for_in_clause" || is_in_loop_header(parent);
}

bool is_tested(const SyntaxNode& node) {
  const SyntaxNode& outer = with_parentheses(node);
  const SyntaxNode& parent = parent_of(outer);
  return is_logical(parent) || is_negation(parent) || parent.type == "if_clause" ||
         &condition_of(parent) == &without_parentheses(node);
}

bool is_jump(const SyntaxNode& statement) {
  return statement.kind == NodeKind::jump || statement.kind == NodeKind::return_statement;
}

bool never_ends_normally(const SyntaxNode& statement) {
  if (is_jump(statement) || is_among(statement.type, "throw_statement raise_statement")) return true;
  if (statement.kind == NodeKind::block || statement.type == "else_clause")
    return never_ends_normally(last_part_of(statement));
  if (statement.kind == NodeKind::if_statement)
    return never_ends_normally(body_of(statement)) && never_ends_normally(field_of(statement, "alternative"));
  if (statement.kind == NodeKind::loop) {
    const SyntaxNode& condition = condition_of(statement);
    const bool is_endless =
        condition.kind == NodeKind::boolean ||
        (statement.type == "for_statement" && !exists(condition) && statement.child("right") == nullptr);
    return is_endless &&
           std::ranges::none_of(nodes_in(statement, NodeKind::jump), [&](const SyntaxNode* jump) {
             return jump->type == "break_statement" && &loop_around(*jump) == &statement;
           });
  }
  return is_among(statement.type, "try_statement switch_expression labeled_statement") &&
         !nodes_in(statement, NodeKind::return_statement).empty();
}

int line_count(const SyntaxNode& node) { return static_cast<int>(std::ranges::count(node.text, '\n')) + 1; }

bool is_written(const SyntaxNode& node) {
  const SyntaxNode& parent = parent_of(node);
  if (parent.kind == NodeKind::parentheses) return is_written(parent);
  if (node.field == "left" && parent.kind != NodeKind::binary) return true;
  return parent.kind == NodeKind::update ||
         is_among(parent.type, "pattern_list tuple_pattern list_pattern array_pattern delete_statement") ||
         (parent.type == "pointer_expression" && operator_of(parent).text == "&") ||
         is_stream(parent, ">>", "cin std::cin") || is_call_of(call_with_argument(node), "swap tie getline");
}

bool reads_input(const SyntaxNode& node) {
  return std::ranges::any_of(nodes_in(node), [](const SyntaxNode* each) {
    return each->children.empty() &&
           is_among(each->text,
                    "cin scanf getchar input readline readLine next nextInt nextLong nextLine nextToken");
  });
}

std::optional<SyntaxNodes> printed_by(const SyntaxNode& statement) {
  const SyntaxNode* expression = &expression_of(statement);
  if (is_stream(*expression, "<<", "cout std::cout")) {
    SyntaxNodes printed = operands_of(*expression, "<<");
    printed.erase(printed.begin());
    return printed;
  }
  // Java's `text.append(a).append(b)`. Python's `append` is that of a list.
  const std::string_view names = expression->type == "method_invocation"
                                     ? "print println printf write append"
                                     : "print printf puts putchar write log";
  if (!is_call_of(*expression, names)) return std::nullopt;
  SyntaxNodes calls;
  for (; is_call_of(*expression, names); expression = &receiver_of(*expression))
    calls.insert(calls.begin(), expression);
  SyntaxNodes printed;
  for (const SyntaxNode* call : calls) {
    for (const SyntaxNode* argument : arguments_of(*call)) add_printed(*argument, printed);
  }
  return printed;
}

}  // namespace judge::edits

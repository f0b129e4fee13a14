// The parts of a statement, and what it does, in any of the grammars.
#pragma once

#include "mutation/edits/analysis/expressions.hpp"

namespace judge::edits {

// Whether it is in a block, or is the body of an `if` or a loop. A block is not a statement.
bool is_statement(const SyntaxNode& node);
// The statement that it is, or the nearest that it is in.
const SyntaxNode& statement_of(const SyntaxNode& node);
// An empty node just before or after a statement, to ask what a new statement there could use.
SyntaxNode gap_at(const SyntaxNode& statement, std::size_t offset);
inline bool is_gap(const SyntaxNode& node) { return node.type == "gap"; }
// Of an expression statement.
const SyntaxNode& expression_of(const SyntaxNode& statement);

// Of an `if`, a loop or a conditional expression, without its parentheses.
const SyntaxNode& condition_of(const SyntaxNode& node);
// Of an `if`, an `else`, a loop or a function. It is a block or a single statement.
const SyntaxNode& body_of(const SyntaxNode& node);
SyntaxNodes statements_in(const SyntaxNode& body);
// The `if`, `else`, loop or function that has this statement directly in its body.
const SyntaxNode& owner_of(const SyntaxNode& statement);
// In the same block.
const SyntaxNode& statement_before(const SyntaxNode& statement);
const SyntaxNode& statement_after(const SyntaxNode& statement);
// The nearest loop in the same function that has this node in its body.
const SyntaxNode& loop_around(const SyntaxNode& node);
// Whether it is in the first line of a loop, or in a comprehension's `for`.
bool is_in_loop_header(const SyntaxNode& node);
// Whether its value is used only as true or false.
bool is_tested(const SyntaxNode& node);

bool is_jump(const SyntaxNode& statement);  // `break`, `continue` or `return`
// Whether the statement after it could never run. It may say so wrongly of a complex statement.
bool never_ends_normally(const SyntaxNode& statement);
int line_count(const SyntaxNode& node);

// Whether it is assigned to, counted up or down, read from the input, or has its address taken.
bool is_written(const SyntaxNode& node);
bool reads_input(const SyntaxNode& node);
// What a statement prints, in order, with separators. Nothing if it is not one that prints.
std::optional<SyntaxNodes> printed_by(const SyntaxNode& statement);

}  // namespace judge::edits

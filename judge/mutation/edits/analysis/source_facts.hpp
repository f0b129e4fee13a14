// All that the rules know about a source, and how to write new code in its style.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mutation/edits/analysis/affinity.hpp"
#include "mutation/edits/analysis/dialect.hpp"
#include "mutation/edits/analysis/statements.hpp"
#include "mutation/edits/analysis/variables.hpp"

namespace judge::edits {

class SourceFacts {
 public:
  explicit SourceFacts(const SyntaxTree& source);

  const SyntaxTree& tree;
  const Dialect& dialect;
  const VariableTable variables;
  const NameAffinity affinity;

  [[nodiscard]] bool is(Grammar grammar) const { return tree.grammar() == grammar; }
  [[nodiscard]] bool is_c_or_cpp() const { return is(Grammar::c) || is(Grammar::cpp); }
  [[nodiscard]] bool mentions(std::string_view text) const {
    return tree.text().find(text) != std::string::npos;
  }
  [[nodiscard]] SourceType type_of(const SyntaxNode& node) const { return variables.type_of(node); }

  // The nodes that may change while the program runs. Those that the compiler must know, such as the size of
  // a C array, and those that the grammar did not understand are left out.
  [[nodiscard]] const SyntaxNodes& nodes() const { return nodes_; }
  [[nodiscard]] SyntaxNodes nodes(NodeKind kind) const;
  [[nodiscard]] const SyntaxNodes& statements() const { return statements_; }
  // Whether any other value of its type could stand there. That is not so where it is written or referred to.
  [[nodiscard]] bool is_plain_value(const SyntaxNode& node) const;
  // The first three sizes that can be used there.
  [[nodiscard]] std::vector<const SourceVariable*> sizes_at(const SyntaxNode& place) const;
  // Whether the program still compiles if the statement is not run.
  [[nodiscard]] bool can_omit(const SyntaxNode& statement) const;
  // `break`, `continue` and a `return` without a value, where they can follow the statement.
  [[nodiscard]] std::vector<std::string> jumps_at(const SyntaxNode& node) const;
  // Whether a variable or the cells of an array are set to it, before they are worked on.
  [[nodiscard]] bool is_start_value(const SyntaxNode& node) const;
  // Whether it is the limit of a loop that counts up.
  [[nodiscard]] bool is_loop_end(const SyntaxNode& node) const;
  // A short list or dictionary of literals, such as the offsets of directions, or a list of such lists.
  [[nodiscard]] bool is_table(const SyntaxNode& node) const;
  [[nodiscard]] bool is_in_table(const SyntaxNode& node) const;
  // Whether the language or an import gives the name a meaning. It knows only the usual ones.
  [[nodiscard]] bool is_predefined(std::string_view name) const;
  [[nodiscard]] bool may_have_function(std::string_view name) const;

  // These are in grid_facts.cpp.
  [[nodiscard]] std::vector<CellMention> cells_in(const SyntaxNode& code) const;
  // The different cells that can be used in the statement, of those that its function mentions, the nearest
  // first.
  [[nodiscard]] std::vector<CellMention> cells_near(const SyntaxNode& statement) const;
  [[nodiscard]] bool can_use(const CellMention& cell, const SyntaxNode& place) const;
  // The arrays with two dimensions that can be used there.
  [[nodiscard]] std::vector<const SourceVariable*> grids_at(const SyntaxNode& place) const;
  // For `a[r][c]`: `b[r][c]` for each other grid of integers.
  [[nodiscard]] std::vector<std::string> cell_values_like(const SyntaxNode& element) const;
  // The constants that the variable or its cells start with, or are set to or compared with.
  [[nodiscard]] std::vector<std::string> values_in(const SourceVariable& variable) const;

  // Whether the statement declares a variable whose scope an `if` around it would end.
  [[nodiscard]] bool declares(const SyntaxNode& statement) const;

  [[nodiscard]] std::string_view line_of(const SyntaxNode& node) const;
  [[nodiscard]] std::string_view indentation_of(const SyntaxNode& node) const;
  [[nodiscard]] std::string_view indentation_step() const { return indentation_step_; }
  // Its text, as if it started in the first column.
  [[nodiscard]] std::string unindented(const SyntaxNode& statement) const;
  [[nodiscard]] bool starts_line(const SyntaxNode& node) const;
  // The node's text, with the text of nodes inside it changed. `changes` are in order.
  [[nodiscard]] static std::string text_with(
      const SyntaxNode& node, const std::vector<std::pair<const SyntaxNode*, std::string>>& changes);
  // `left sign right`, with spaces if the source puts them around arithmetic.
  [[nodiscard]] std::string arithmetic(std::string_view left, std::string_view sign,
                                       std::string_view right) const;
  // The text that takes the place of an integer expression to add `amount`: `n - 1` and 1 give `n`.
  [[nodiscard]] std::string plus(const SyntaxNode& node, std::int64_t amount) const;
  // The opposite condition, and how tightly its text holds together.
  [[nodiscard]] std::pair<std::string, Binding> opposite_of(const SyntaxNode& condition) const;
  // A call of `min`, `max` or `abs`. Empty if the source cannot call it.
  [[nodiscard]] std::string math_call(std::string_view name, std::string_view arguments) const;
  // With a semicolon, if the source has them.
  [[nodiscard]] std::string statement(std::string_view code) const;
  // It prints an integer, or nothing if `value` is empty, and ends the line.
  [[nodiscard]] std::string print_statement(std::string_view value) const;
  // The first line of an `if`, without a brace.
  [[nodiscard]] std::string if_header(std::string_view condition) const;
  [[nodiscard]] std::string if_statement(std::string_view condition, std::string_view body) const;

 private:
  void add_changeable(const SyntaxNode& node);

  SyntaxNodes nodes_;
  SyntaxNodes statements_;
  std::vector<CellMention> cells_;
  std::string_view indentation_step_ = "    ";
  bool spaces_arithmetic_ = true;
  bool has_semicolons_ = true;
};

}  // namespace judge::edits

// A solution's syntax, as tree-sitter parses it, with the same names for the same things in every language.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "toolchain/languages/grammar.hpp"

namespace judge {

enum class NodeKind : std::uint8_t {
  other,
  name,  // of a variable or a function, but not after a dot
  number,
  boolean,
  text,        // a string or a character. It has children only if it has expressions inside
  binary,      // arithmetic, a comparison, `&&` or `and`. Python's `a < b < c` is one node
  unary,       // `-x`, `!x`, `not x`
  update,      // `x++`
  assignment,  // `=`, `+=` and the like, but not a declaration
  conditional,
  parentheses,
  subscript,
  member,
  call,
  arguments,
  declaration,
  expression_statement,
  if_statement,
  loop,
  return_statement,
  jump,  // `break` or `continue`
  block,
  function,
};

// Comments are left out. Punctuation and keywords are nodes too, whose `type` is their text.
struct SyntaxNode {
  NodeKind kind = NodeKind::other;
  std::string_view type;   // the grammar's own name for it
  std::string_view field;  // the grammar's name for its place in the parent, if it has one
  bool is_token = false;   // punctuation or a keyword
  std::string_view text;
  std::size_t begin = 0;  // in bytes
  std::size_t end = 0;
  int line = 0;  // of its start, from 1
  const SyntaxNode* parent = nullptr;
  std::vector<const SyntaxNode*> children;

  // The first child in that field, or null.
  [[nodiscard]] const SyntaxNode* child(std::string_view field_name) const;
  // The children that are not tokens.
  [[nodiscard]] std::vector<const SyntaxNode*> parts() const;
  // The nearest node of that kind around this one, or null.
  [[nodiscard]] const SyntaxNode* enclosing(NodeKind wanted) const;
  [[nodiscard]] bool contains(const SyntaxNode& other) const {
    return begin <= other.begin && other.end <= end;
  }
};

class SyntaxTree {
 public:
  static constexpr std::size_t most_bytes = 65'536;
  // The work of the rules for edits grows with the square of this.
  static constexpr std::size_t most_nodes = 8000;
  static constexpr int most_depth = 300;

  // Null if the text is over those limits, or takes too long to parse. Text that the grammar does not
  // understand, such as an unusual macro, is in nodes of the type "ERROR".
  static std::unique_ptr<const SyntaxTree> parse(Grammar grammar, std::string text);

  SyntaxTree(const SyntaxTree&) = delete;
  SyntaxTree& operator=(const SyntaxTree&) = delete;
  ~SyntaxTree() = default;

  [[nodiscard]] Grammar grammar() const { return grammar_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const SyntaxNode& root() const { return nodes_.front(); }
  // In the order of the text, each before its children.
  [[nodiscard]] const std::deque<SyntaxNode>& nodes() const { return nodes_; }
  // The innermost node that has all of these bytes.
  [[nodiscard]] const SyntaxNode& around(std::size_t begin, std::size_t end) const;

 private:
  SyntaxTree(Grammar grammar, std::string text) : grammar_(grammar), text_(std::move(text)) {}

  Grammar grammar_;
  std::string text_;
  std::deque<SyntaxNode> nodes_;
};

}  // namespace judge

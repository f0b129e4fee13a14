// What each language allows in the place of a node.
#pragma once

#include <optional>
#include <string_view>

#include "mutation/syntax_tree.hpp"

namespace judge {

// Whether `(condition ? other : node)` may stand for it. In a typed language the branches are converted to
// one type, so this is true only where that changes nothing: conditions, indices and initial values.
bool is_replaceable_value(const SyntaxTree& tree, const SyntaxNode& node);
// Whether `if (condition) { other } else { node }` may stand for it.
bool is_replaceable_statement(const SyntaxTree& tree, const SyntaxNode& node);
// Whether other statements may stand beside it.
bool is_in_block(const SyntaxNode& node);
// Whether it is assigned, declared or otherwise named, and not evaluated.
bool is_target(const SyntaxNode& node);
// `{1, 2}` in C, C++ or Java.
bool is_brace_list(const SyntaxNode& node);

// The white space before a node that starts its line.
std::optional<std::string_view> indentation_before(const SyntaxTree& tree, const SyntaxNode& node);

}  // namespace judge

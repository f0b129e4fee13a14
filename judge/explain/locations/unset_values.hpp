// What starts without a value in a C or C++ source.
#pragma once

#include <optional>

#include "explain/locations/location.hpp"
#include "mutation/syntax_tree.hpp"

namespace judge {

// Whether anything starts without a value and is not plainly set before its first use: a local variable or
// array, or memory from `malloc` or `new`. If not, a run under Valgrind is not worth its time.
bool may_use_unset_value(const SyntaxTree& tree);

// The declaration of the value that was found to be unset on `line`: that of the only such variable which the
// line mentions, or else the only one in the source.
std::optional<FaultLocation> unset_declaration(const SyntaxTree& tree, int line);

}  // namespace judge

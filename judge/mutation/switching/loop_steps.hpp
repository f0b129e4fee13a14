// The text of an edit has no switches inside it. A loop there must still count steps, or only the much longer
// time limit would stop it.
#pragma once

#include <string>
#include <string_view>

#include "mutation/switching/sites.hpp"

namespace judge {

// The text, with the expression `step` at the start of each pass of its loops.
std::string with_steps_in_loops(const SyntaxTree& tree, const SiteText& edited, std::string_view step);

}  // namespace judge

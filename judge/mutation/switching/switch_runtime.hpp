// The code that a switched source calls at each site.
//
// `gridjudge_at(SITE)` counts a step and returns the number of the text to run there, or 0 for the original;
// `gridjudge_on[SITE]` is the same number. The setting of a run is "MOST_STEPS TRACE SITE TEXT SITE TEXT…". A
// run that takes more steps writes "@x0;" to standard error and ends. If TRACE is 1, it also writes "@sSITE;"
// when it first reaches a site, and "@nSTEPS;" whenever its steps reach a power of two.
#pragma once

#include <string>

#include "mutation/edit.hpp"
#include "mutation/syntax_tree.hpp"

namespace judge {

// The code, at the place in the source where it belongs.
Replacement switch_runtime(const SyntaxTree& tree, std::size_t sites);

// What comes before `gridjudge_at` and `gridjudge_on`.
std::string_view switch_runtime_prefix(Grammar grammar);

}  // namespace judge

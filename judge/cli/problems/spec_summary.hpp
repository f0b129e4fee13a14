// The summaries of the catalogue's specs. Parsing a hundred specs takes longer than all the rest of a
// command, so the summary of each valid one is kept in the cache.
#pragma once

#include <vector>

#include "cli/context.hpp"

namespace judge {

// In learning order, with problems that give none last. Broken specs are added to `faults`.
std::vector<ProblemSummary> summaries_in_order(Context& context, Diagnostics& faults);

}  // namespace judge

// The second part of what `explain` prints: the faulty lines, the fix and the likely mistake.
#pragma once

#include <string>

#include "cli/console.hpp"
#include "records/explanation_record.hpp"

namespace judge {

// There must be a counterexample. Each paragraph starts with a blank line.
std::string report_on_cause(const ExplainedFile& file, bool shows_fix, const Console& console);

}  // namespace judge

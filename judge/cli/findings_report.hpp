// The lists of checks that `problem verify` and `doctor` print.
#pragma once

#include <string>
#include <vector>

#include "authoring/finding.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"

namespace judge {

std::string report_on(const Findings& findings, const Console& console);

// Each as a diagnostic, with its "level".
json::array json_of(const Findings& findings, Locale locale);

bool has_any(const Findings& findings, Severity level);

}  // namespace judge

// The results of a similarity check on a terminal. They are given as the JSON of similarity/check_record.hpp,
// in which a source has either a `file` or a `submission`.
#pragma once

#include "base/formats/json.hpp"
#include "cli/console.hpp"

namespace judge {

// The groups and a table of the pairs. The pairs of files are numbered.
std::string shortlist_report(const json::object& list, const Console& console);

// Each matching passage, with its two sides next to each other.
std::string evidence_report(const json::object& pair, const Console& console);

}  // namespace judge

#pragma once

#include "authoring/verify.hpp"
#include "cli/console.hpp"

namespace judge {

// Which tests catch each wrong solution and variant, and the edits that none catches. Empty if there are
// none.
std::string strength_report(const Verification& verification, const Console& console);

}  // namespace judge

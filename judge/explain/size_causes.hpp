// Names the mistake behind a failure that needs a large input, from how the program behaves as inputs grow.
#pragma once

#include <optional>

#include "explain/mistakes.hpp"
#include "explain/scaling.hpp"

namespace judge {

std::optional<Diagnosis> diagnose_size(Lab& lab, const Editor& editor, const Scaling& scaling);

}  // namespace judge

// Why a run failed, in words that a learner can act on.
#pragma once

#include <vector>

#include "grading/verdict.hpp"
#include "sandbox/sandbox.hpp"
#include "toolchain/source.hpp"

namespace judge {

// For a run that was not accepted: what happened, and then what is likely to have caused it.
std::vector<Message> notes_on(const Run& run, const Budget& budget, const Limits& limits, const Crash& crash,
                              const Source& source);

}  // namespace judge

// Chooses the tests that `--strengthen` adds for surviving edits.
#pragma once

#include <string>
#include <vector>

#include "authoring/edits/survivors.hpp"

namespace judge {

// A few of the survivors, whose inputs together catch them all. `planned` are the inputs that will be added
// for other reasons, and a survivor that one of them catches needs no other.
std::vector<const SurvivingEdit*> survivors_to_add_tests_for(const JudgeContext& judge, TestSet& tests,
                                                             const std::vector<SurvivingEdit>& survivors,
                                                             const std::vector<std::string>& planned);

}  // namespace judge

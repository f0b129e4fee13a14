#pragma once

#include "problem/spec.hpp"

namespace judge {

// Gives each rule that has no `says` a wording in every language, as Markdown. A comparison of sums and
// products stays a formula, such as "N×M ≥ 3". Anything else becomes a sentence, with the legend's names.
void word_rules(Spec& spec);

}  // namespace judge

// What the painter does with an input that breaks a rule.
#pragma once

#include <string_view>

#include "problem/spec.hpp"

namespace judge {

// The cases of a text that breaks only rules which painting can also break. It has none for any other text.
Instance read_despite_rules(Spec spec, std::string_view text);

// The parser names roles, points and lists as the spec does, for its author. This uses the legend's words
// instead, and keeps the code.
Message fault_in_legend_words(const Spec& spec, const Message& fault);

}  // namespace judge

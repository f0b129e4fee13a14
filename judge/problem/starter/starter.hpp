// The code that a solution starts from. For a whole program it reads the input, and does nothing else.
#pragma once

#include <string>

#include "problem/spec.hpp"
#include "toolchain/languages/language.hpp"

namespace judge {

// Empty if the language has no starter for this kind of problem. A program reads nothing if its input is raw
// or interactive, or has a part that the language's snippets cannot read.
std::string starter_for(const Spec& spec, const Language& language, Locale locale);

}  // namespace judge

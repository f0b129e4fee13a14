// Tells the names that an author chose, which a copy may change, from those of the language and its library.
#pragma once

#include <cstdint>
#include <vector>

#include "similarity/reading/lexer.hpp"

namespace judge {

// For each lexeme, 0 unless it is a name of the author's. Equal names get equal numbers. A variable called
// `queue` or `max` is the author's, though the type `queue<int>` and the call `max(a, b)` beside it are not.
std::vector<std::uint32_t> own_names_in(const std::vector<Lexeme>& lexemes, const Lexicon& lexicon);

}  // namespace judge

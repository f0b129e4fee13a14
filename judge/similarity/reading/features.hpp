// The small facts about a source that are compared:
//
//   - each statement, as its tokens;
//   - the shape of each expression, one and two levels deep, such as `element = element + 1`;
//   - each constant, with the operation that it is in;
//   - each way in which a variable is used, each two ways in which one variable is used, and all of them
//     together. These say, for example, that the array that is compared with 1 is also the one that is
//     printed.
//
// None depends on the author's names, or on the order of statements or functions. Code that reads the input,
// and fillers (sections.hpp), give only the first kind, because they are what is easiest to replace or add.
#pragma once

#include <cstdint>
#include <vector>

#include "similarity/reading/tokens.hpp"

namespace judge {

// Their hashes. A fact that holds several times gives a feature for each of the first four. The features of
// different lexicons differ.
std::vector<std::uint64_t> features_of(const std::vector<CodeToken>& tokens, const Lexicon& lexicon);

struct StatementFeature {
  std::uint64_t hash = 0;
  std::size_t begin = 0;  // its tokens
  std::size_t end = 0;
};

// The features of the first kind, with their places.
std::vector<StatementFeature> statements_of(const std::vector<CodeToken>& tokens, const Lexicon& lexicon);

}  // namespace judge

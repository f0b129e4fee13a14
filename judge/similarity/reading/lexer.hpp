// Splits a source into words, literals and signs. It accepts any text, in time proportional to its length,
// because a submission need not compile. The grammars of `mutation` are not used: they cover only five of the
// languages, and refuse long sources.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/text/text.hpp"
#include "similarity/reading/lexicon.hpp"

namespace judge {

struct Lexeme {
  enum class Kind : std::uint8_t { word, number, string, sign };

  Kind kind = Kind::sign;
  std::string_view text;     // of a string, what is between its quotes, up to the first expression in it
  int line = 0;              // of its start, from 1
  int column = 0;            // in bytes, from 0
  bool starts_line = false;  // not if the line before it ends with a backslash
  WordKind word = WordKind::other;

  [[nodiscard]] bool is(std::string_view spelling) const { return kind != Kind::string && text == spelling; }
  // The spellings are separated by spaces.
  [[nodiscard]] bool is_one_of(std::string_view spellings) const {
    return kind != Kind::string && is_among(text, spellings);
  }
};

// Comments are left out. Lines must end with "\n". The result points into `text`.
std::vector<Lexeme> lexemes_of(std::string_view text, const Lexicon& lexicon);

}  // namespace judge

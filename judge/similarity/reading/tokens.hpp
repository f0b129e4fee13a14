// A source without what is easiest to change in a copy: layout, comments, imports, the author's names,
// the braces of blocks, semicolons, and modifiers such as `static`.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "similarity/reading/outline.hpp"

namespace judge {

struct CodeToken {
  enum class Kind : std::uint8_t { name, number, string, keyword, word, sign };

  std::uint64_t symbol = 0;  // the hash of its spelling. All of the author's names have the same one
  std::uint32_t name = 0;    // if it is one of the author's names, a number that tells it from the others
  int line = 0;
  Kind kind = Kind::sign;
  Boundary boundary = Boundary::none;  // before it
  bool reads_input = false;            // such as `scanf` and `readLine`
  bool is_entry = false;               // a name by which the judge calls a solution: `main` or `solution`
};

// The rest of a longer source is not compared. This is about 3,000 lines.
constexpr std::size_t most_code_tokens = 30'000;

// Lines must end with "\n". `i++`, `++i` and `i += 1` give the same tokens, and so do 'a' and "a".
std::vector<CodeToken> tokens_of(std::string_view text, const Lexicon& lexicon);

// Adds a value to a hash. The result is the same on every machine.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 29U);
}

constexpr std::uint64_t symbol_of(std::string_view spelling) {
  std::uint64_t hash = 1;
  for (const char byte : spelling) hash = mixed(hash, static_cast<unsigned char>(byte));
  return hash;
}

}  // namespace judge

// What the similarity check knows about a language: how it writes comments and strings, and its own words.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>

namespace judge {

enum class WordKind : std::uint8_t {
  other,     // not a word of the language
  keyword,   // cannot be a name
  control,   // a keyword that is not part of an expression: `if`, `return`
  declarer,  // a keyword that the name of a new variable or type may follow: `int`, `let`
  function,  // the keyword that starts a function: `def`, `fn`
  ignored,   // can be added or removed without changing what a solution does: `static`, `final`
  import,    // starts a statement that says nothing about the author
  library,   // a name from the standard library, which a program may also use for something of its own
  input,     // the same, and it has to do with reading the input
};

// Sources are compared only if they have the same lexicon. C and C++ share one.
struct Lexicon {
  std::string_view name;
  bool is_indented = false;  // as Python: blocks by indentation, and comments that start with "#"
  bool has_preprocessor = false;
  bool nests_comments = false;
  bool has_triple_quotes = false;
  bool has_backticks = false;
  bool has_lifetimes = false;        // as Rust: an apostrophe may have no closing one
  bool has_regex_literals = false;   // as JavaScript
  bool needs_semicolons = false;     // otherwise a line break may end a statement
  std::string_view string_prefixes;  // the words that may be joined to a string's opening quote
  std::unordered_map<std::string_view, WordKind> words;

  [[nodiscard]] WordKind kind_of(std::string_view word) const {
    const auto found = words.find(word);
    return found == words.end() ? WordKind::other : found->second;
  }
};

// By the extension of a file's name. An unknown language is read as one with the comments and strings of C.
const Lexicon& lexicon_for(std::string_view filename);

}  // namespace judge

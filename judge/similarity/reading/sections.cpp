#include "similarity/reading/sections.hpp"

#include <algorithm>
#include <map>

namespace judge {
namespace {

// The first of the author's names that "(" follows. Null if there is none, as for `operator<`.
const CodeToken* name_of_function(const CodeSection& section) {
  const TokenSpan header = section.statements[0];
  for (std::size_t at = 0; section.is_function && at + 1 < header.size(); ++at) {
    if (header[at].name != 0 && header[at + 1].symbol == symbol_of("(")) return &header[at];
  }
  return nullptr;
}

// `this.row = row`.
bool stores_field(TokenSpan statement) {
  return statement.size() == 5 && statement[2].name != 0 && statement[3].symbol == symbol_of("=") &&
         statement[4].name != 0;
}

// Whether a program starts here: it is `main`, or reads the input outside any function. If no section is such
// a start, the judge may call any function.
bool starts_program(const CodeSection& section) {
  if (!section.is_function) return std::ranges::any_of(section.statements, reads_input);
  const CodeToken* name = name_of_function(section);
  return name != nullptr && name->is_entry;
}

}  // namespace

bool reads_input(TokenSpan statement) { return std::ranges::any_of(statement, &CodeToken::reads_input); }

std::vector<CodeSection> sections_of(TokenSpan tokens) {
  std::vector<CodeSection> sections;
  for (std::size_t begin = 0, end = 0; begin < tokens.size(); begin = end) {
    for (++end; end < tokens.size() && tokens[end].boundary == Boundary::none;) ++end;
    if (sections.empty() || tokens[begin].boundary >= Boundary::section)
      sections.push_back({{}, tokens[begin].boundary == Boundary::function});
    sections.back().statements.push_back(tokens.subspan(begin, end - begin));
  }

  std::map<std::uint32_t, int> mentions;
  for (const CodeToken& token : tokens) {
    if (token.name != 0) ++mentions[token.name];
  }
  const bool knows_start = std::ranges::any_of(sections, starts_program);
  for (CodeSection& section : sections) {
    const CodeToken* name = name_of_function(section);
    const bool is_uncalled = knows_start && name != nullptr && !name->is_entry && mentions[name->name] == 1;
    const std::span body = std::span(section.statements).subspan(1);
    section.is_filler =
        is_uncalled || (section.is_function && !body.empty() && std::ranges::all_of(body, stores_field));
  }
  return sections;
}

}  // namespace judge

#include "similarity/reading/tokens.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text/saved_text.hpp"
#include "similarity/reading/own_names.hpp"

namespace judge {
namespace {

class Normaliser {
 public:
  Normaliser(std::string_view text, const Lexicon& lexicon)
      : lexicon_(lexicon),
        lexemes_(lexemes_of(text, lexicon)),
        outline_(outline_of(lexemes_, lexicon)),
        names_(own_names_in(lexemes_, lexicon)) {}

  std::vector<CodeToken> read() {
    tokens_.reserve(lexemes_.size());
    for (std::size_t begin = 0, end = 0; begin < lexemes_.size(); begin = end) {
      for (++end; end < lexemes_.size() && outline_.boundaries[end] == Boundary::none;) ++end;
      pending_ = std::max(pending_, outline_.boundaries[begin]);
      if (is_import(begin, end)) {
        end = end_of_import(begin, end);
      } else if (!is_docstring(begin, end)) {
        for (std::size_t at = begin; at < end;) at = add_from(at, end);
      }
    }
    tokens_.resize(std::min(tokens_.size(), most_code_tokens));
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] bool is_import(std::size_t begin, std::size_t end) const {
    if (lexemes_[begin].word == WordKind::import) return !lexicon_.has_preprocessor;
    if (!lexicon_.has_preprocessor || begin + 1 == end) return false;
    return (lexemes_[begin].is("#") && lexemes_[begin + 1].word == WordKind::import) ||
           (lexemes_[begin].is("using") && lexemes_[begin + 1].is("namespace"));
  }

  // The list in `use std::io::{self, Read};` looks like a block.
  [[nodiscard]] std::size_t end_of_import(std::size_t begin, std::size_t end) const {
    if (!lexemes_[end - 1].is("{")) return end;
    for (end = begin; end < lexemes_.size() && !lexemes_[end].is("}");) ++end;
    return std::min(end + 1, lexemes_.size());
  }

  [[nodiscard]] bool is_docstring(std::size_t begin, std::size_t end) const {
    return lexicon_.is_indented && end == begin + 1 && lexemes_[begin].kind == Lexeme::Kind::string;
  }

  CodeToken& add(CodeToken::Kind kind, std::uint64_t symbol, std::size_t at) {
    return tokens_.emplace_back(
        CodeToken{symbol, 0, lexemes_[at].line, kind, std::exchange(pending_, Boundary::none)});
  }

  void add_name(std::size_t at) {
    CodeToken& token = add(CodeToken::Kind::name, symbol_of("a name"), at);
    token.name = names_[at];
    token.is_entry = lexemes_[at].is("main") || lexemes_[at].is("solution");
  }

  void add_word(std::size_t at) {
    const Lexeme& lexeme = lexemes_[at];
    const bool is_keyword = lexeme.word == WordKind::function || lexeme.word == WordKind::control;
    add(is_keyword ? CodeToken::Kind::keyword : CodeToken::Kind::word, symbol_of(lexeme.text), at)
        .reads_input = lexeme.word == WordKind::input;
  }

  // Returns the place of the next lexeme to add.
  std::size_t add_sign(std::size_t at, std::size_t end) {
    const Lexeme& lexeme = lexemes_[at];
    const bool has_next = at + 1 < end;
    if (lexeme.is("++") || lexeme.is("--")) {
      const bool is_prefix = has_next && names_[at + 1] != 0;
      if (is_prefix) add_name(at + 1);
      add(CodeToken::Kind::sign, lexeme.is("++") ? symbol_of("+=") : symbol_of("-="), at);
      add(CodeToken::Kind::number, symbol_of("1"), at);
      return is_prefix ? at + 2 : at + 1;
    }
    const bool is_block_brace = (lexeme.is("{") || lexeme.is("}")) && !outline_.is_list_brace[at];
    const bool is_trailing_comma = lexeme.is(",") && (!has_next || lexemes_[at + 1].is_one_of(") ] }"));
    if (!is_block_brace && !is_trailing_comma && !lexeme.is(";"))
      add(CodeToken::Kind::sign, symbol_of(lexeme.text.substr(0, 2)), at);  // "===" becomes "=="
    return at + 1;
  }

  std::size_t add_from(std::size_t at, std::size_t end) {
    const Lexeme& lexeme = lexemes_[at];
    if (lexeme.kind == Lexeme::Kind::sign) return add_sign(at, end);
    if (lexeme.word == WordKind::ignored) return at + 1 < end && lexemes_[at + 1].is("::") ? at + 2 : at + 1;
    if (names_[at] != 0) {
      add_name(at);
    } else if (lexeme.kind == Lexeme::Kind::string) {
      add(CodeToken::Kind::string, mixed(symbol_of(lexeme.text), '"'), at);
    } else if (lexeme.kind == Lexeme::Kind::number) {
      add(CodeToken::Kind::number, symbol_of(lexeme.text), at);
    } else {
      add_word(at);
    }
    return at + 1;
  }

  const Lexicon& lexicon_;
  std::vector<Lexeme> lexemes_;
  Outline outline_;
  std::vector<std::uint32_t> names_;
  std::vector<CodeToken> tokens_;
  Boundary pending_ = Boundary::none;  // for the next token, as the lexeme that had it may be left out
};

}  // namespace

std::vector<CodeToken> tokens_of(std::string_view text, const Lexicon& lexicon) {
  // Code that was pasted from a web page may have no-break spaces.
  const std::string plain = with_plain_spaces(std::string(text));
  return Normaliser(plain, lexicon).read();
}

}  // namespace judge

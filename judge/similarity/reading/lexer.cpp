#include "similarity/reading/lexer.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace judge {
namespace {

bool is_word_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

// ">>" is missing, so that `vector<vector<int>>` and `vector<vector<int> >` are the same.
constexpr std::array<std::string_view, 25> long_signs{"===", "!==", "==", "!=", "<=", ">=", "&&", "||", "++",
                                                      "--",  "+=",  "-=", "*=", "/=", "%=", "|=", "&=", "^=",
                                                      "<<",  "->",  "=>", "::", ":=", "..", "//"};

class Lexer {
 public:
  Lexer(std::string_view text, const Lexicon& lexicon) : text_(text), lexicon_(lexicon) {}

  std::vector<Lexeme> read_all() {
    lexemes_.reserve(text_.size() / 3);
    while (at_ < text_.size()) {
      if (!skip_blank()) read_lexeme();
    }
    return std::move(lexemes_);
  }

 private:
  [[nodiscard]] bool has_at(std::size_t at, std::string_view start) const {
    return at < text_.size() && text_[at] == start[0] && text_.substr(at).starts_with(start);
  }
  [[nodiscard]] std::size_t end_of_line() const { return std::min(text_.find('\n', at_), text_.size()); }

  void move_to(std::size_t end) {
    for (end = std::min(end, text_.size()); at_ < end; ++at_) {
      if (text_[at_] != '\n') continue;
      ++line_;
      line_start_ = at_ + 1;
    }
  }

  [[nodiscard]] std::size_t end_of_block_comment() const {
    std::size_t at = at_ + 2;
    for (int depth = 1; depth > 0 && at < text_.size();) {
      const bool opens = lexicon_.nests_comments && has_at(at, "/*");
      const bool closes = has_at(at, "*/");
      depth += static_cast<int>(opens) - static_cast<int>(closes);
      at += opens || closes ? 2 : 1;
    }
    return at;
  }

  // Skips one space or one comment.
  bool skip_blank() {
    if (is_space(text_[at_])) {
      starts_line_ = starts_line_ || text_[at_] == '\n';
      move_to(at_ + 1);
    } else if (has_at(at_, "\\\n")) {
      move_to(at_ + 2);
    } else if (has_at(at_, lexicon_.is_indented ? "#" : "//")) {
      at_ = end_of_line();
    } else if (!lexicon_.is_indented && has_at(at_, "/*")) {
      const int first_line = line_;
      move_to(end_of_block_comment());
      starts_line_ = starts_line_ || line_ != first_line;
    } else {
      return false;
    }
    return true;
  }

  void add(Lexeme::Kind kind, std::size_t begin, std::size_t end, std::size_t next) {
    lexemes_.push_back(
        {kind, text_.substr(begin, end - begin), line_, static_cast<int>(at_ - line_start_), starts_line_});
    if (kind == Lexeme::Kind::word) lexemes_.back().word = lexicon_.kind_of(lexemes_.back().text);
    starts_line_ = false;
    move_to(next);
  }

  // A string that is not closed ends with its line, unless it may have several.
  void add_string(std::size_t begin, std::string_view closer, bool has_escapes, bool has_lines) {
    std::size_t end = begin;
    while (end < text_.size() && !has_at(end, closer) && (has_lines || text_[end] != '\n'))
      end += has_escapes && text_[end] == '\\' ? 2U : 1U;
    end = std::min(end, text_.size());
    add(Lexeme::Kind::string, begin, end, has_at(end, closer) ? end + closer.size() : end);
  }

  // R"tag(...)tag" in C++, and r#"..."# in Rust.
  bool read_raw_string(std::size_t quote, std::string_view prefix) {
    constexpr std::size_t longest_tag = 17;
    const std::string_view next = text_.substr(quote, longest_tag + 1);
    if (lexicon_.has_preprocessor && prefix.ends_with('R') && next.starts_with('"')) {
      const std::size_t open = next.find('(');
      if (open == std::string_view::npos) return false;
      add_string(quote + open + 1, ")" + std::string(next.substr(1, open - 1)) + "\"", false, true);
      return true;
    }
    const std::size_t hashes = next.find_first_not_of('#');
    if (!lexicon_.has_lifetimes || !prefix.ends_with('r') || hashes >= next.size() || next[hashes] != '"')
      return false;
    add_string(quote + hashes + 1, "\"" + std::string(hashes, '#'), false, true);
    return true;
  }

  [[nodiscard]] bool is_lifetime(std::size_t quote) const {
    const std::size_t end = end_of_word(quote + 1);
    return lexicon_.has_lifetimes && text_[quote] == '\'' && end > quote + 1 && !has_at(end, "'");
  }

  // A string can name a variable: f"{a}" in Python, "{a}" in Rust, `${a}` in JavaScript and "$a" in Kotlin.
  void cut_at_expression(std::string_view& content, std::string_view prefix, bool is_backtick) const {
    if (prefix.find_first_of("fF") != std::string_view::npos || lexicon_.has_lifetimes) {
      content = content.substr(0, content.find('{'));
    } else if (is_backtick || lexicon_.nests_comments) {
      content = content.substr(0, content.find('$'));
    }
  }

  bool read_string(std::size_t quote, std::string_view prefix) {
    if (quote >= text_.size()) return false;
    if (read_raw_string(quote, prefix)) return true;
    const char mark = text_[quote];
    const bool is_backtick = mark == '`' && lexicon_.has_backticks;
    if ((mark != '"' && mark != '\'' && !is_backtick) || is_lifetime(quote)) return false;
    const bool is_triple = lexicon_.has_triple_quotes && has_at(quote, std::string(3, mark));
    const std::string_view closer = text_.substr(quote, is_triple ? 3 : 1);
    const bool is_raw =
        (is_backtick && !lexicon_.has_regex_literals) || (is_triple && lexicon_.nests_comments);
    add_string(quote + closer.size(), closer, !is_raw, is_triple || is_backtick || lexicon_.has_lifetimes);
    if (mark != '\'' || lexicon_.is_indented) cut_at_expression(lexemes_.back().text, prefix, is_backtick);
    return true;
  }

  // A slash after a value divides it. Anywhere else it starts a regular expression.
  bool read_regex() {
    if (!lexicon_.has_regex_literals || text_[at_] != '/' || lexemes_.empty()) return false;
    const Lexeme& last = lexemes_.back();
    if (!last.is("return") && (last.kind != Lexeme::Kind::sign || last.is_one_of(") ] } ++ --")))
      return false;
    add_string(at_ + 1, "/", true, false);
    return true;
  }

  [[nodiscard]] std::size_t end_of_word(std::size_t at) const {
    while (at < text_.size() && is_word_character(text_[at])) ++at;
    return at;
  }

  [[nodiscard]] std::size_t end_of_number() const {
    std::size_t end = end_of_word(at_);
    while (end + 1 < text_.size() && is_digit(text_[end + 1]) &&
           (text_[end] == '.' || (text_[end] == '\'' && lexicon_.has_preprocessor)))
      end = end_of_word(end + 1);
    return end;
  }

  [[nodiscard]] std::size_t end_of_sign() const {
    const auto* found =
        std::ranges::find_if(long_signs, [&](std::string_view sign) { return has_at(at_, sign); });
    return at_ + (found == long_signs.end() ? 1 : found->size());
  }

  void read_lexeme() {
    const char first = text_[at_];
    if (is_digit(first)) {
      const std::size_t end = end_of_number();
      add(Lexeme::Kind::number, at_, end, end);
    } else if (is_word_character(first)) {
      const std::size_t end = end_of_word(at_);
      const std::string_view word = text_.substr(at_, end - at_);
      const bool is_prefix = (has_at(end, "\"") || has_at(end, "'") || has_at(end, "#")) &&
                             is_among(word, lexicon_.string_prefixes);
      if (!is_prefix || !read_string(end, word)) add(Lexeme::Kind::word, at_, end, end);
    } else if (!read_string(at_, "") && !read_regex()) {
      const std::size_t end = end_of_sign();
      add(Lexeme::Kind::sign, at_, end, end);
    }
  }

  std::string_view text_;
  const Lexicon& lexicon_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  int line_ = 1;
  bool starts_line_ = true;
  std::vector<Lexeme> lexemes_;
};

}  // namespace

std::vector<Lexeme> lexemes_of(std::string_view text, const Lexicon& lexicon) {
  return Lexer(text, lexicon).read_all();
}

}  // namespace judge

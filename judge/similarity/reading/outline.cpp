#include "similarity/reading/outline.hpp"

#include <algorithm>

namespace judge {
namespace {

class Outliner {
 public:
  Outliner(const std::vector<Lexeme>& lexemes, const Lexicon& lexicon)
      : lexemes_(lexemes),
        lexicon_(lexicon),
        boundaries_(lexemes.size() + 1),
        is_list_brace_(lexemes.size()) {}

  Outline read() {
    mark(0, Boundary::section);
    for (std::size_t at = 0; at < lexemes_.size(); ++at) {
      const Lexeme& lexeme = lexemes_[at];
      if (at > 0 && lexeme.starts_line && line_break_ends_statement(at)) mark(at, Boundary::statement);
      if (boundaries_[at] != Boundary::none) start_statement(at);
      if (lexeme.is("else")) mark(at + 1, Boundary::statement);
      if (lexeme.kind == Lexeme::Kind::sign && lexeme.text.size() == 1) read_sign(at);
    }
    boundaries_.pop_back();
    return {std::move(boundaries_), std::move(is_list_brace_)};
  }

 private:
  enum class Bracket : std::uint8_t { expression, condition, block, function, type };

  void mark(std::size_t at, Boundary boundary) { boundaries_[at] = std::max(boundaries_[at], boundary); }
  [[nodiscard]] bool is_in_expression() const { return !open_.empty() && open_.back() <= Bracket::condition; }

  [[nodiscard]] bool line_break_ends_statement(std::size_t at) const {
    if (lexicon_.has_preprocessor) return lexemes_[at].is("#") || lexemes_[statement_].is("#");
    if (lexicon_.needs_semicolons || is_in_expression()) return false;
    if (lexicon_.is_indented) return true;
    const Lexeme& before = lexemes_[at - 1];
    const bool is_complete = before.kind != Lexeme::Kind::sign || before.is_one_of(") ] ++ -- ! > *");
    return is_complete && (lexemes_[at].kind != Lexeme::Kind::sign || lexemes_[at].is_one_of("( [ ++ -- @"));
  }

  void start_statement(std::size_t at) {
    const Lexeme& lexeme = lexemes_[at];
    // A brace on a line of its own still belongs to its header.
    if (lexeme.is("{") && at > 0 && !lexemes_[at - 1].is_one_of("{ } ;")) return;
    statement_ = at;
    if (!lexicon_.is_indented || !lexeme.starts_line) return;
    for (; !indents_.empty() && lexeme.column <= indents_.back(); indents_.pop_back())
      mark(at, Boundary::section);
    if (!lexeme.is("def") && !lexeme.is("class")) return;
    mark(at, lexeme.is("def") ? Boundary::function : Boundary::section);
    indents_.push_back(lexeme.column);
  }

  // In these three, `at` is the place of a "{".
  [[nodiscard]] bool starts_list(std::size_t at) const {
    const Lexeme& before = lexemes_[at - 1];
    if (before.is("]")) return lexicon_.needs_semicolons && !lexicon_.has_lifetimes;  // `new int[] {`
    return before.is_one_of("( [ , = return") || is_list_brace_[at - 1];
  }

  [[nodiscard]] Bracket kind_of_brace(std::size_t at) const {
    constexpr std::size_t longest_header = 200;
    if (lexicon_.is_indented || (at > 0 && starts_list(at))) return Bracket::expression;
    bool has_parameters = false;
    for (std::size_t index = statement_; index < std::min(at, statement_ + longest_header); ++index) {
      const Lexeme& lexeme = lexemes_[index];
      if (lexeme.word == WordKind::function) return Bracket::function;
      if (lexeme.is_one_of("if else for while switch do try catch when")) return Bracket::block;
      has_parameters = has_parameters || lexeme.is("(");
      if (!has_parameters && lexeme.is_one_of("class struct impl interface object record enum") &&
          !lexemes_[at - 1].is(")"))
        return Bracket::type;
    }
    const bool is_outside = open_.empty() || open_.back() == Bracket::type;
    return is_outside && has_parameters ? Bracket::function : Bracket::block;
  }

  void open_brace(std::size_t at) {
    const Bracket kind = kind_of_brace(at);
    open_.push_back(kind);
    is_list_brace_[at] = kind == Bracket::expression;
    if (kind == Bracket::function) mark(statement_, Boundary::function);
    if (kind == Bracket::type) mark(statement_, Boundary::section);
    if (kind != Bracket::expression)
      mark(at + 1, kind == Bracket::type ? Boundary::section : Boundary::statement);
  }

  void close_bracket(std::size_t at) {
    if (open_.empty()) return;
    const Bracket kind = open_.back();
    open_.pop_back();
    is_list_brace_[at] = kind == Bracket::expression && lexemes_[at].is("}");
    if (kind != Bracket::expression)
      mark(at + 1, kind >= Bracket::function ? Boundary::section : Boundary::statement);
  }

  void read_sign(std::size_t at) {
    const char sign = lexemes_[at].text[0];
    if (sign == '(' || sign == '[') {
      const bool has_conditions = !lexicon_.is_indented && !lexicon_.has_lifetimes;
      const bool is_condition = has_conditions && at > 0 && lexemes_[at - 1].is_one_of("if for while");
      open_.push_back(is_condition ? Bracket::condition : Bracket::expression);
    } else if (sign == '{') {
      open_brace(at);
    } else if (sign == ')' || sign == ']' || sign == '}') {
      close_bracket(at);
    } else if ((sign == ';' || (sign == ':' && lexicon_.is_indented)) && !is_in_expression()) {
      mark(at + 1, Boundary::statement);
    }
  }

  const std::vector<Lexeme>& lexemes_;
  const Lexicon& lexicon_;
  std::vector<Boundary> boundaries_;  // and one for the end
  std::vector<bool> is_list_brace_;
  std::vector<Bracket> open_;
  std::vector<int> indents_;   // of the Python functions and classes that are open
  std::size_t statement_ = 0;  // where the current one starts
};

}  // namespace

Outline outline_of(const std::vector<Lexeme>& lexemes, const Lexicon& lexicon) {
  return Outliner(lexemes, lexicon).read();
}

}  // namespace judge

#include "similarity/reading/own_names.hpp"

#include <unordered_map>

namespace judge {
namespace {

struct NameFacts {
  std::uint32_t number = 0;
  bool is_variable = false;  // the source declares a variable or a field of this name
  bool is_function = false;  // it declares a function or a type
};

class NameReader {
 public:
  NameReader(const std::vector<Lexeme>& lexemes, const Lexicon& lexicon)
      : lexemes_(lexemes), lexicon_(lexicon) {}

  std::vector<std::uint32_t> read() {
    std::vector<const NameFacts*> facts(lexemes_.size());
    for (std::size_t at = 0; at < lexemes_.size(); ++at) {
      const WordKind kind = lexemes_[at].word;
      if (kind == WordKind::function) is_in_header_ = true;
      if (lexemes_[at].is(")")) is_in_header_ = false;
      if (lexemes_[at].kind == Lexeme::Kind::word && (kind == WordKind::other || kind >= WordKind::library))
        facts[at] = &note(at);
    }
    std::vector<std::uint32_t> numbers(lexemes_.size());
    for (std::size_t at = 0; at < lexemes_.size(); ++at) {
      if (facts[at] != nullptr && is_own(at, *facts[at])) numbers[at] = facts[at]->number;
    }
    return numbers;
  }

 private:
  // A place before the first lexeme wraps around, and so is outside too.
  [[nodiscard]] const Lexeme& near(std::size_t at) const {
    static const Lexeme outside;
    return at < lexemes_.size() ? lexemes_[at] : outside;
  }

  [[nodiscard]] bool is_member(std::size_t at) const {
    const Lexeme& before = near(at - 1);
    return before.is(".") || before.is("::") || (before.is("->") && lexicon_.has_preprocessor);
  }

  [[nodiscard]] bool follows_type(std::size_t at) const {
    const Lexeme& before = near(at - 1);
    if (before.word == WordKind::declarer || before.word == WordKind::function) return true;
    if (!lexicon_.needs_semicolons || !near(at + 1).is_one_of("; , ) (")) return false;
    if (before.is(">")) return !near(at + 1).is("(");
    if (before.is(",")) return near(at + 1).is(";");
    return before.is("]") || (before.kind == Lexeme::Kind::word && before.word != WordKind::keyword &&
                              before.word != WordKind::control);
  }

  [[nodiscard]] bool is_template(std::size_t at) const {
    const WordKind argument = near(at + 2).word;
    return near(at + 1).is("<") && (argument == WordKind::declarer || near(at + 3).is_one_of("> , <"));
  }

  const NameFacts& note(std::size_t at) {
    const auto next_number = static_cast<std::uint32_t>(names_.size() + 1);
    NameFacts& facts = names_.try_emplace(lexemes_[at].text, NameFacts{next_number}).first->second;
    const Lexeme& after = near(at + 1);
    const bool is_unknown = lexemes_[at].word == WordKind::other;
    if (is_member(at)) {
      facts.is_variable = facts.is_variable || after.is("=");
    } else if (after.is("(")) {
      facts.is_function = facts.is_function || is_unknown || follows_type(at);
    } else if (near(at - 1).is("class") || near(at - 1).is("struct")) {
      facts.is_function = facts.is_variable = true;
    } else if (!facts.is_variable) {
      const bool is_parameter = is_in_header_ && near(at - 1).is_one_of("( ,");
      const bool is_indexed =
          after.is("[") && !near(at + 2).is("]") && near(at + 2).word != WordKind::library;
      facts.is_variable = is_unknown || is_parameter || is_indexed || after.is_one_of("= := +=") ||
                          (follows_type(at) && !is_template(at));
    }
    return facts;
  }

  [[nodiscard]] bool is_own(std::size_t at, const NameFacts& facts) const {
    if (near(at + 1).is("("))
      return facts.is_function || (lexemes_[at].word == WordKind::other && !is_member(at));
    if (is_member(at)) return facts.is_variable && !lexemes_[at].is_one_of("first second length size");
    if (lexemes_[at].word == WordKind::other) return true;
    return facts.is_function || (facts.is_variable && !is_template(at));
  }

  const std::vector<Lexeme>& lexemes_;
  const Lexicon& lexicon_;
  std::unordered_map<std::string_view, NameFacts> names_;
  bool is_in_header_ = false;  // between `def` and the end of the parameters
};

}  // namespace

std::vector<std::uint32_t> own_names_in(const std::vector<Lexeme>& lexemes, const Lexicon& lexicon) {
  return NameReader(lexemes, lexicon).read();
}

}  // namespace judge

#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace judge {

// Lines and columns count from 1, and columns count characters. Whatever is unknown stays empty or 0.
struct Location {
  std::string file;
  int line = 0;
  int column = 0;
};

struct Diagnostic {
  Location where;
  Message what;

  // "file:line:column: what".
  [[nodiscard]] std::string in(Locale locale) const;
};

class Error : public std::exception {
 public:
  explicit Error(std::vector<Diagnostic> diagnostics) : diagnostics_(std::move(diagnostics)) {}
  Error(Location where, Message what) : diagnostics_{{std::move(where), std::move(what)}} {}
  explicit Error(Message what) : Error(Location{}, std::move(what)) {}

  // Never empty.
  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  // The diagnostics in English, one on each line.
  [[nodiscard]] const char* what() const noexcept override;

 private:
  std::vector<Diagnostic> diagnostics_;
  mutable std::string english_;
};

// The user's input is wrong, and the user can fix it. Exit status 2.
class BadInput : public Error {
 public:
  using Error::Error;
};

// The judge could not do its job. This is never the fault of a solution. Verdict JE, exit status 3.
class JudgeFailure : public Error {
 public:
  using Error::Error;
};

// Collects the errors of independent checks, so that one run reports them all.
class Diagnostics {
 public:
  void add(Location where, Message what) { found_.push_back({std::move(where), std::move(what)}); }

  // Runs one check, and keeps the BadInput that it throws. True if it threw none.
  template <class Check>
  bool attempt(const Check& check) {
    try {
      check();
      return true;
    } catch (const BadInput& error) {
      found_.insert(found_.end(), error.diagnostics().begin(), error.diagnostics().end());
      return false;
    }
  }

  // Throws BadInput with everything collected, in file order and without repeats, if there is anything.
  void throw_if_any() const;

 private:
  std::vector<Diagnostic> found_;
};

// Whether the two differ so little that `word` may be a mistyped `wanted`.
bool is_typo_of(std::string_view word, std::string_view wanted);

// `what`, followed by the choice that `word` most resembles or, where none is close, by all the choices.
Message with_suggestion(const Message& what, std::string_view word, const std::vector<std::string>& choices);

}  // namespace judge

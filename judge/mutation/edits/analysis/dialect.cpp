#include "mutation/edits/analysis/dialect.hpp"

#include <array>

namespace judge::edits {

const Dialect& dialect_of(Grammar grammar) {
  // In the order of Grammar.
  static constexpr auto dialects = std::to_array<Dialect>({
      {true, true, "&&", "||", "!", "==", "!=", "1", "0", "", "1000000000", "long long", "return 0"},
      {true, true, "&&", "||", "!", "==", "!=", "true", "false", "", "1000000000", "long long", "return 0"},
      {true, false, "&&", "||", "!", "==", "!=", "true", "false", "Math.", "1000000000", "long", "return"},
      {false, true, "and", "or", "not ", "==", "!=", "True", "False", "", "10**9", "", "exit()"},
      {false, true, "&&", "||", "!", "===", "!==", "true", "false", "Math.", "1e9", "", "process.exit()"},
  });
  return dialects.at(static_cast<std::size_t>(grammar));
}

}  // namespace judge::edits

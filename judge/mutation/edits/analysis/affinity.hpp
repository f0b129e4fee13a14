// Which variables a person is likely to confuse, learned from how a source declares and uses them.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "mutation/edits/analysis/variables.hpp"

namespace judge::edits {

// Two integers side by side that may be a row and a column: `a[r][c]`, `f(r, c)` or `(r, c)`.
struct CellMention {
  const SyntaxNode* row = nullptr;
  const SyntaxNode* col = nullptr;

  [[nodiscard]] std::string subscripts() const { return concat({"[", row->text, "][", col->text, "]"}); }
  [[nodiscard]] std::string text() const { return compact(subscripts()); }
};

std::vector<CellMention> find_cells(const SyntaxNode& code, const VariableTable& variables);

class NameAffinity {
 public:
  NameAffinity(const SyntaxTree& tree, const VariableTable& variables);

  // The same thing for the other axis: `m` for `n`, `ny` for `nx`, `dx` for `dy`. Null if there is none.
  [[nodiscard]] const SourceVariable* partner_of(const SourceVariable& variable) const {
    return partners_[variable.number];
  }
  // Of two partners, whether this is the one that is written first.
  [[nodiscard]] bool is_first(const SourceVariable& variable) const { return is_first_[variable.number]; }
  // Whether it limits a loop or sizes an array, and does not change once it is set.
  [[nodiscard]] bool is_size(const SourceVariable& variable) const { return is_size_[variable.number]; }
  // The cost of an edit that writes `meant` in the place of `written`.
  [[nodiscard]] int cost_of_confusing(const SourceVariable& written, const SourceVariable& meant) const;

 private:
  using NumberPair = std::pair<std::size_t, std::size_t>;

  void find_partners(const SyntaxTree& tree, const VariableTable& variables);
  void find_sources(const SourceVariable& variable, const VariableTable& variables);

  std::map<NumberPair, int> side_by_side_;  // votes
  std::set<NumberPair> sources_;            // the first takes its value from the second
  std::vector<std::set<std::string>> roles_;
  std::vector<const SourceVariable*> partners_;
  std::vector<bool> is_first_;
  std::vector<bool> is_size_;
};

// Whether two names differ in one letter, or one is the other with a prefix or a suffix.
bool are_spelled_alike(std::string_view one, std::string_view other);

}  // namespace judge::edits

// Collects the edits that the rules propose, and writes each in the style of the source.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "mutation/edit.hpp"
#include "mutation/edits/analysis/source_facts.hpp"

namespace judge::edits {

struct EditReason {
  Message slip;
  int cost = 0;
  // What the edit does, such as "+1". People repeat a slip, so edits with one pattern are also proposed
  // together. Empty if that is not likely.
  std::string pattern;
  EditScope scope = EditScope::any_input;
};

// A place for a new statement.
struct StatementGap {
  enum class Side : std::uint8_t { before, after };

  const SyntaxNode* statement = nullptr;
  Side side = Side::before;

  [[nodiscard]] SyntaxNode place() const {
    return gap_at(*statement, side == Side::before ? statement->begin : statement->end);
  }
};

inline StatementGap gap_before(const SyntaxNode& statement) {
  return {&statement, StatementGap::Side::before};
}
inline StatementGap gap_after(const SyntaxNode& statement) { return {&statement, StatementGap::Side::after}; }

using NodeChanges = std::vector<std::pair<const SyntaxNode*, std::string>>;

// An edit that the language does not allow at its place, or that changes nothing, is ignored.
class EditList {
 public:
  explicit EditList(const SourceFacts& facts) : facts_(facts) {}

  void replace(const SyntaxNode& node, std::string text, EditReason reason);
  void replace(const NodeChanges& changes, EditReason reason);
  // The text from the start of one statement to the end of a later one in its block.
  void replace_between(const SyntaxNode& first, const SyntaxNode& last, std::string text, EditReason reason);
  void exchange(const SyntaxNode& one, const SyntaxNode& other, EditReason reason);
  // Lines of `code` after the first are indented as if the first were not.
  void insert(StatementGap gap, std::string_view code, EditReason reason);
  void remove(const SyntaxNode& statement, EditReason reason);
  void move(const SyntaxNode& statement, StatementGap gap, EditReason reason);
  // Puts the statement in an `if`.
  void guard(const SyntaxNode& statement, std::string_view condition, EditReason reason);

  // With the repeated edits, the cheapest first. No two give the same text.
  [[nodiscard]] std::vector<Edit> finished() const;

 private:
  struct Proposal {
    Edit edit;
    std::string pattern;
    const SyntaxNode* node = nullptr;  // the first that it changes
  };

  void add(const SyntaxNode& node, std::vector<Replacement> replacements, EditReason reason);
  [[nodiscard]] std::optional<std::string> with_code(StatementGap gap, std::string_view statement,
                                                     std::string_view code) const;
  [[nodiscard]] Replacement removal_of(const SyntaxNode& statement) const;
  [[nodiscard]] std::vector<Edit> repeated_edits() const;

  const SourceFacts& facts_;
  std::vector<Proposal> proposals_;
};

}  // namespace judge::edits

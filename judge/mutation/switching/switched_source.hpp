// One source that holds many edits, each behind a switch that is set when the program starts (mutant
// schemata). It is compiled once, where compiling each edit would take a second.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "mutation/switching/sites.hpp"

namespace judge {

class SwitchedSource {
 public:
  // `tree` must outlive this. An edit is known by its index in `edits`. The earlier ones are preferred where
  // not all fit.
  SwitchedSource(const SyntaxTree& tree, std::span<const Edit> edits);

  // False if the edit cannot be switched, does not fit or has been removed.
  [[nodiscard]] bool has(std::size_t edit) const { return !choices_[edit].empty(); }
  // True if the edit needs a compilation of its own.
  [[nodiscard]] bool is_unswitchable(std::size_t edit) const { return unswitchable_.contains(edit); }
  [[nodiscard]] bool can_combine(std::size_t one, std::size_t other) const;

  [[nodiscard]] std::string text() const;

  // Removes the edits that cause the compiler's errors on these lines of `text()`. False if none is left to
  // remove.
  bool remove_edits_at(const std::set<int>& lines);

  // The value of `WarmOptions::setting` that switches these edits on.
  [[nodiscard]] std::string setting(std::span<const std::size_t> edits, std::int64_t most_steps,
                                    bool trace) const;
  // From the standard error of a traced run: whether it reached each edit, and its steps, rounded up.
  [[nodiscard]] std::vector<bool> reached_edits(std::string_view log) const;
  static std::int64_t steps_in(std::string_view log);
  static bool ran_out_of_steps(std::string_view log);

 private:
  struct Site {
    SwitchSite place;
    std::map<std::size_t, std::string> texts;  // by the edit's index
  };
  class Writer;

  void remove(std::size_t edit);

  const SyntaxTree& tree_;
  std::vector<Site> sites_;
  std::vector<std::vector<std::size_t>> choices_;  // the sites of each edit
  std::set<std::size_t> unswitchable_;
  int failures_ = 0;
  int unexplained_failures_ = 0;
};

}  // namespace judge

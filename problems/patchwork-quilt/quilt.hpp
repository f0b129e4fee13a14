// The input and the search, for the reference and the promise. Plain backtracking is too slow for some legal
// quilts, so this search always decides the rule that leaves the fewest choices.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <istream>

#include <gridjudge/sudoku.hpp>

// Choice 9 * patch + colour - 1 gives that colour to that patch. A set of choices has one bit for each.
inline constexpr std::size_t choice_count = 729;
using Choices = std::bitset<choice_count>;

// A finished quilt has exactly one choice from each rule: one colour for each patch, and one place for each
// colour in each row, column and panel.
inline constexpr std::size_t rule_count = 324;

inline std::array<std::size_t, 4> rules_of(std::size_t choice) {
  const std::size_t row = choice / 81;
  const std::size_t col = choice / 9 % 9;
  const std::size_t panel = row / 3 * 3 + col / 3;
  const std::size_t colour = choice % 9;
  return {choice / 9, 81 + 9 * row + colour, 162 + 9 * col + colour, 243 + 9 * panel + colour};
}

inline const std::array<Choices, rule_count>& choices_by_rule() {
  static const auto table = [] {
    std::array<Choices, rule_count> rules;
    for (std::size_t choice = 0; choice < choice_count; ++choice) {
      for (const std::size_t rule : rules_of(choice)) rules[rule].set(choice);
    }
    return rules;
  }();
  return table;
}

// The choices that still fit, and the rules that are already met.
struct Progress {
  Choices open = Choices().set();
  std::bitset<rule_count> met;
};

inline Progress after(Progress progress, std::size_t choice) {
  for (const std::size_t rule : rules_of(choice)) {
    progress.open &= ~choices_by_rule()[rule];
    progress.met.set(rule);
  }
  return progress;
}

inline bool can_finish(const Progress& progress) {
  if (progress.met.all()) return true;
  Choices fewest;
  std::size_t least = choice_count;
  for (std::size_t rule = 0; rule < rule_count && least > 1; ++rule) {
    if (progress.met[rule]) continue;
    const Choices choices = progress.open & choices_by_rule()[rule];
    if (choices.count() >= least) continue;
    fewest = choices;
    least = choices.count();
  }
  for (std::size_t choice = 0; choice < choice_count; ++choice) {
    if (fewest[choice] && can_finish(after(progress, choice))) return true;
  }
  return false;
}

inline bool can_finish(const gridjudge::Grid<int>& quilt) {
  Progress progress;
  for (std::size_t patch = 0; patch < quilt.size(); ++patch) {
    if (quilt[patch] == 0) continue;
    const std::size_t choice = 9 * patch + static_cast<std::size_t>(quilt[patch] - 1);
    if (!progress.open[choice]) return false;
    progress = after(progress, choice);
  }
  return can_finish(progress);
}

inline gridjudge::Grid<int> read_quilt(std::istream& input) {
  gridjudge::Grid<int> quilt(gridjudge::sudoku_shape);
  for (int& colour : quilt) {
    char digit = '0';
    input >> digit;
    colour = digit - '0';
  }
  return quilt;
}

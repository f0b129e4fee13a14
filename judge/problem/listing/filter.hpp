// The search that the site's list of problems and `problem list` share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/listing/curriculum.hpp"

namespace judge {

struct DifficultyRange {
  int low = 0;
  int high = 0;

  bool operator==(const DifficultyRange&) const = default;
};

// Reads "2" or "2..4". Nothing unless both ends are from 1 to 5, and in order.
std::optional<DifficultyRange> parse_difficulty_range(std::string_view text);

// A problem must meet every condition. Letters match in either case, and names in either language.
struct ProblemFilter {
  // Each word must be somewhere in the id, an alias, a tag, a tag's name, the title, or the label of a
  // function problem. Words that name another judge's problem (see aliases.hpp) match only that alias.
  std::string words;
  std::vector<std::string> tags;  // each is a tag or its name
  std::optional<DifficultyRange> difficulty;
  const Track* track = nullptr;
};

bool has_tag(const ProblemSummary& problem, std::string_view tag_or_name, const Curriculum& curriculum);

// In the order of the filter's track, if it has one.
std::vector<ProblemSummary> matching_problems(const std::vector<ProblemSummary>& all,
                                              const ProblemFilter& filter, const Curriculum& curriculum);

// In either language.
bool has_title(const ProblemSummary& problem, std::string_view title);

// A few problems to suggest for the words: those that match them, or else those that match but for a typo.
std::vector<ProblemSummary> similar_problems(const std::vector<ProblemSummary>& all, const std::string& words,
                                             const Curriculum& curriculum);

}  // namespace judge

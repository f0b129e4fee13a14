// Aliases that name a problem of another judge, and the ways in which people write them.
//
// Such an alias is a site and a number, as in `leetcode-200`; Baekjoon's is only the number. The addresses of
// some sites do not hold the number, so a second alias has what they hold: `leetcode-number-of-islands`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace judge {

// A problem of another judge.
struct OtherJudgeProblem {
  std::string site;  // such as "baekjoon"; empty if a person gave only the number
  std::string key;   // its number, or else its name in an address

  [[nodiscard]] std::string alias() const;
  // Whether it is among the aliases. Without a site, it may be of any site.
  [[nodiscard]] bool is_among(const std::vector<std::string>& aliases) const;
  // Such as "Baekjoon 7576".
  [[nodiscard]] Message name() const;
};

// Reads "#7576", "7576번", "BOJ 7576", "[백준] 7576번: TITLE", "200. TITLE", an address, and the like.
std::optional<OtherJudgeProblem> parse_other_judge_problem(std::string_view typed);

// The alias that the text stands for, or else the text itself.
std::string alias_meant_by(const std::string& typed);

// Whether `typed` is one of the aliases, or stands for one.
bool has_alias(const std::vector<std::string>& aliases, const std::string& typed);

// The numbered problems that the aliases name.
std::vector<OtherJudgeProblem> same_format_as(const std::vector<std::string>& aliases);

// Without those that only repeat a numbered alias in the form of an address.
std::vector<std::string> shown_aliases(std::vector<std::string> aliases);

// All that people call a site, in lower case and separated by spaces.
std::string_view names_of_site(std::string_view site);

}  // namespace judge

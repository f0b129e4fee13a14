#include "similarity/passages.hpp"

#include <algorithm>
#include <queue>
#include <tuple>
#include <unordered_map>

namespace judge {
namespace {

// In tokens.
constexpr std::size_t shortest_match = 6;
constexpr std::size_t shortest_passage = 14;
constexpr std::size_t widest_gap = 12;
// A run that the second source has more often than this, as in a table of zeros, starts no further matches.
constexpr std::size_t most_repeats = 32;

struct TokenMatch {
  std::size_t a = 0;
  std::size_t b = 0;
  std::size_t length = 0;

  // The greatest is the longest, and of those the earliest.
  bool operator<(const TokenMatch& other) const {
    return std::tie(length, other.a, other.b) < std::tie(other.length, a, b);
  }
};

std::uint64_t hash_of_run(const std::vector<CodeToken>& tokens, std::size_t begin) {
  std::uint64_t hash = 0;
  for (std::size_t at = begin; at < begin + shortest_match; ++at) hash = mixed(hash, tokens[at].symbol);
  return hash;
}

// The matches that cannot be made longer at either end. They may overlap.
std::priority_queue<TokenMatch> all_matches(const std::vector<CodeToken>& a,
                                            const std::vector<CodeToken>& b) {
  std::unordered_map<std::uint64_t, std::vector<std::size_t>> places_in_b;
  for (std::size_t at = 0; at + shortest_match <= b.size(); ++at) {
    std::vector<std::size_t>& places = places_in_b[hash_of_run(b, at)];
    if (places.size() < most_repeats) places.push_back(at);
  }
  std::priority_queue<TokenMatch> matches;
  std::size_t steps_left = 4 * most_repeats * (a.size() + b.size());  // only repetitive text uses them up
  for (std::size_t at = 0; at + shortest_match <= a.size(); ++at) {
    const auto found = places_in_b.find(hash_of_run(a, at));
    if (found == places_in_b.end()) continue;
    for (const std::size_t other : found->second) {
      if (at > 0 && other > 0 && a[at - 1].symbol == b[other - 1].symbol) continue;
      std::size_t length = 0;
      while (at + length < a.size() && other + length < b.size() &&
             a[at + length].symbol == b[other + length].symbol)
        ++length;
      matches.push({at, other, length});
      if (length >= steps_left) return matches;
      steps_left -= length;
    }
  }
  return matches;
}

// Greedy string tiling. The result is in the order of `a`.
std::vector<TokenMatch> longest_matches(const std::vector<CodeToken>& a, const std::vector<CodeToken>& b) {
  std::vector<bool> taken_in_a(a.size());
  std::vector<bool> taken_in_b(b.size());
  std::vector<TokenMatch> chosen;
  for (std::priority_queue<TokenMatch> matches = all_matches(a, b); !matches.empty();) {
    const TokenMatch match = matches.top();
    matches.pop();
    std::size_t free_from = 0;
    for (std::size_t step = 0; step <= match.length; ++step) {
      if (step < match.length && !taken_in_a[match.a + step] && !taken_in_b[match.b + step]) continue;
      const std::size_t length = step - free_from;
      if (length >= shortest_match && length < match.length)
        matches.push({match.a + free_from, match.b + free_from, length});
      if (step < match.length) free_from = step + 1;
    }
    if (free_from > 0) continue;
    for (std::size_t step = 0; step < match.length; ++step)
      taken_in_a[match.a + step] = taken_in_b[match.b + step] = true;
    chosen.push_back(match);
  }
  std::ranges::sort(chosen, {}, &TokenMatch::a);
  return chosen;
}

bool follows_closely(const TokenMatch& earlier, const TokenMatch& later) {
  const std::size_t end_in_b = earlier.b + earlier.length;
  return later.a <= earlier.a + earlier.length + widest_gap && later.b >= end_in_b &&
         later.b <= end_in_b + widest_gap;
}

// A match may run on by chance into the first few tokens of a statement, whose line it then does not include.
void add_passage(const std::vector<TokenMatch>& chain, const MarkedTokens& a, const MarkedTokens& b,
                 std::vector<Passage>& passages) {
  constexpr std::size_t longest_overrun = 3;
  std::vector<std::pair<std::size_t, std::size_t>> places;
  for (const TokenMatch& match : chain) {
    for (std::size_t step = 0; step < match.length; ++step) {
      if (!a.is_common[match.a + step] || !b.is_common[match.b + step])
        places.emplace_back(match.a + step, match.b + step);
    }
  }
  if (places.size() < shortest_passage) return;
  const auto starts_statement = [&](std::size_t at) {
    return at == a.tokens.size() || a.tokens[at].boundary != Boundary::none;
  };
  std::size_t first = 0;
  while (first <= longest_overrun && !starts_statement(places[first].first)) ++first;
  std::size_t dropped = 0;
  while (dropped <= longest_overrun && !starts_statement(places[places.size() - 1 - dropped].first + 1))
    ++dropped;
  const auto [first_a, first_b] = places[first > longest_overrun ? 0 : first];
  const auto [last_a, last_b] = places[places.size() - 1 - (dropped > longest_overrun ? 0 : dropped)];
  passages.push_back(
      {{a.tokens[first_a].line, a.tokens[last_a].line}, {b.tokens[first_b].line, b.tokens[last_b].line}});
}

std::vector<int> common_lines_of(const MarkedTokens& source) {
  std::vector<int> lines;
  for (std::size_t at = 0; at < source.tokens.size();) {
    const int line = source.tokens[at].line;
    bool is_common = true;
    for (; at < source.tokens.size() && source.tokens[at].line == line; ++at)
      is_common = is_common && source.is_common[at];
    if (is_common) lines.push_back(line);
  }
  return lines;
}

}  // namespace

SharedCode shared_code_of(const MarkedTokens& a, const MarkedTokens& b) {
  SharedCode shared{{}, common_lines_of(a), common_lines_of(b)};
  std::vector<TokenMatch> chain;
  for (const TokenMatch& match : longest_matches(a.tokens, b.tokens)) {
    if (!chain.empty() && !follows_closely(chain.back(), match)) {
      add_passage(chain, a, b, shared.passages);
      chain.clear();
    }
    chain.push_back(match);
  }
  add_passage(chain, a, b, shared.passages);
  return shared;
}

}  // namespace judge

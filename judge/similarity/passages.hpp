// The passages that two sources share, for a person to look at.
#pragma once

#include <vector>

#include "similarity/reading/tokens.hpp"

namespace judge {

// From 1, and with both ends.
struct LineRange {
  int first = 0;
  int last = 0;

  bool operator==(const LineRange&) const = default;
};

struct Passage {
  LineRange a;
  LineRange b;

  bool operator==(const Passage&) const = default;
};

struct SharedCode {
  std::vector<Passage> passages;  // in the order of the first source
  // The lines of each source that have only starter code, or code that most of the class has.
  std::vector<int> common_in_a;
  std::vector<int> common_in_b;
};

struct MarkedTokens {
  std::vector<CodeToken> tokens;
  std::vector<bool> is_common;  // for each token
};

// Equal runs of tokens are matched, the longest first, and no token is matched twice. Runs with only a small
// change between them are one passage. A passage neither starts nor ends with common code.
SharedCode shared_code_of(const MarkedTokens& a, const MarkedTokens& b);

}  // namespace judge

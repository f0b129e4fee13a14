#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// An ECMAScript regular expression for single lines of a log. std::regex is slow, so it is compiled once, and
// is tried only on text that holds the plain characters with which a match must start.
class LinePattern {
 public:
  // Throws std::runtime_error if it is not valid.
  explicit LinePattern(const std::string& pattern);

  // False only if no line of the text matches.
  [[nodiscard]] bool may_match_in(std::string_view text) const;
  // If the line matches, the first group, which may be empty.
  [[nodiscard]] std::optional<std::string> search(const std::string& line) const;

 private:
  struct Expression;
  std::shared_ptr<const Expression> expression_;
  std::vector<std::string> starts_;  // one for each alternative
};

}  // namespace judge

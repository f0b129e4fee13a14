#include "toolchain/line_pattern.hpp"

#include <algorithm>
#include <regex>

#include "toolchain/mentions.hpp"

namespace judge {
namespace {

// The parts between the bars that are outside all brackets.
std::vector<std::string_view> alternatives_of(std::string_view pattern) {
  std::vector<std::string_view> alternatives;
  std::size_t start = 0;
  int depth = 0;
  bool in_class = false;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const char character = pattern[at];
    if (character == '\\') {
      ++at;
    } else if (in_class || character == '[') {
      in_class = character != ']';
    } else if (character == '(' || character == ')') {
      depth += character == '(' ? 1 : -1;
    } else if (character == '|' && depth == 0) {
      alternatives.push_back(pattern.substr(start, at - start));
      start = at + 1;
    }
  }
  alternatives.push_back(pattern.substr(start));
  return alternatives;
}

std::string plain_start_of(std::string_view alternative) {
  if (alternative.starts_with('^')) alternative.remove_prefix(1);
  std::size_t end = alternative.find_first_of(R"(\^$.*+?()[]{}|)");
  const bool last_is_optional = end != std::string_view::npos && mentions("*?{", alternative.substr(end, 1));
  if (last_is_optional && end > 0) --end;
  return std::string(alternative.substr(0, end));
}

}  // namespace

struct LinePattern::Expression {
  std::regex compiled;
};

LinePattern::LinePattern(const std::string& pattern)
    : expression_(std::make_shared<const Expression>(Expression{std::regex(pattern)})) {
  // A class such as [[:digit:](] has brackets inside it, which `alternatives_of` does not follow.
  if (mentions(pattern, "[:") || mentions(pattern, "[.") || mentions(pattern, "[=")) starts_.emplace_back();
  for (const std::string_view alternative : alternatives_of(pattern))
    starts_.push_back(plain_start_of(alternative));
}

bool LinePattern::may_match_in(std::string_view text) const {
  return std::ranges::any_of(starts_, [&](const std::string& start) { return mentions(text, start); });
}

std::optional<std::string> LinePattern::search(const std::string& line) const {
  std::smatch match;
  if (!may_match_in(line) || !std::regex_search(line, match, expression_->compiled)) return std::nullopt;
  return match.str(1);
}

}  // namespace judge

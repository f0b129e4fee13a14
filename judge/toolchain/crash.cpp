#include "toolchain/crash.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text/text.hpp"

namespace judge {
namespace {

// std::regex recurses once for each character, so it is never given a long line.
constexpr std::size_t longest_line = 300;
constexpr std::size_t most_lines = 400;

LinePattern checked_pattern(const Yaml& pattern) {
  try {
    return LinePattern(pattern.text());
  } catch (const std::runtime_error& error) {
    pattern.fail(message("language.bad_pattern", error.what()));
  }
}

std::vector<LinePattern> checked_patterns(const Yaml* entry) {
  std::vector<LinePattern> patterns;
  if (entry == nullptr) return patterns;
  for (const Yaml& pattern : entry->one_or_many()) patterns.push_back(checked_pattern(pattern));
  return patterns;
}

// The first group of each line that matches.
std::vector<std::string> captures(const LinePattern& pattern, const std::vector<std::string>& lines) {
  std::vector<std::string> found;
  for (const std::string& line : lines) {
    if (std::optional<std::string> group = pattern.search(line)) found.push_back(std::move(*group));
  }
  return found;
}

std::vector<std::string> last_lines(std::string_view log, std::size_t count) {
  const std::vector<std::string_view> all = split_lines(log);
  std::vector<std::string> lines;
  for (std::size_t i = all.size() - std::min(all.size(), count); i < all.size(); ++i) {
    lines.push_back(abbreviated(all[i], longest_line));
  }
  return lines;
}

bool matches_a_last_line(const LinePattern& pattern, std::string_view log, std::size_t count) {
  return pattern.may_match_in(log) && !captures(pattern, last_lines(log, count)).empty();
}

}  // namespace

CrashRules read_crash_rules(const Yaml& entry) {
  entry.allow_keys("error error_after line no_line uncaught innermost causes");
  CrashRules rules;
  rules.error = checked_patterns(entry.find("error"));
  rules.error_after = checked_patterns(entry.find("error_after"));
  rules.line = checked_patterns(entry.find("line"));
  rules.no_line = checked_patterns(entry.find("no_line"));
  rules.uncaught = checked_patterns(entry.find("uncaught"));
  if (const Yaml* end = entry.find("innermost")) rules.innermost_last = end->one_of({"first", "last"}) == 1;
  if (const Yaml* causes = entry.find("causes")) {
    for (const auto& [name, pattern] : causes->entries()) {
      const auto cause = name.choice<Cause>({{"memory", Cause::memory},
                                             {"recursion", Cause::recursion},
                                             {"recursion_limit", Cause::recursion_limit},
                                             {"index", Cause::index},
                                             {"parse", Cause::parse},
                                             {"exhausted", Cause::exhausted},
                                             {"unset", Cause::unset},
                                             {"division", Cause::division},
                                             {"library", Cause::library},
                                             {"file", Cause::file},
                                             {"forbidden", Cause::forbidden},
                                             {"key_press", Cause::key_press}});
      rules.causes.emplace_back(cause, checked_pattern(pattern));
    }
  }
  return rules;
}

Crash read_crash(const CrashRules& rules, std::string_view log) {
  const std::vector<std::string> lines = last_lines(log, most_lines);
  Crash crash;
  if (lines.empty()) return crash;

  std::vector<std::string> parts;
  for (const LinePattern& pattern : rules.error) {
    if (const auto found = captures(pattern, lines); !found.empty()) parts.push_back(found.back());
  }
  for (const LinePattern& pattern : rules.error_after) {
    const auto heading = std::ranges::find_if(
        lines, [&](const std::string& line) { return pattern.search(line).has_value(); });
    if (parts.empty() && lines.end() - heading > 1) parts.push_back(heading[1]);
  }
  crash.error = join(parts, ": ");
  for (const LinePattern& pattern : rules.line) {
    const auto found = captures(pattern, lines);
    if (!found.empty()) crash.trace.clear();
    for (const std::string& digits : found)
      crash.trace.push_back(static_cast<int>(parse_integer(digits.substr(0, 9)).value_or(0)));
  }
  for (const LinePattern& pattern : rules.no_line) {
    if (pattern.search(crash.error)) crash.trace.clear();
  }
  if (rules.innermost_last) std::ranges::reverse(crash.trace);
  if (!crash.trace.empty()) crash.line = crash.trace.front();
  for (const auto& [cause, pattern] : rules.causes) {
    if (!crash.cause && !captures(pattern, lines).empty()) crash.cause = cause;
  }
  return crash;
}

bool shows_cause(const CrashRules& rules, std::string_view log, Cause cause) {
  return std::ranges::any_of(rules.causes, [&](const std::pair<Cause, LinePattern>& rule) {
    return rule.first == cause && matches_a_last_line(rule.second, log, most_lines);
  });
}

bool has_uncaught_error(const CrashRules& rules, std::string_view log) {
  // A long trace may follow the line.
  return std::ranges::any_of(rules.uncaught, [&](const LinePattern& pattern) {
    return matches_a_last_line(pattern, log, SIZE_MAX);
  });
}

}  // namespace judge

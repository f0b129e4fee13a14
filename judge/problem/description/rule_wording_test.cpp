#include "problem/description/rule_wording.hpp"

#include <gmock/gmock.h>

#include "problem/description.hpp"
#include "support/faults.hpp"
#include "support/plain_specs.hpp"

namespace judge {
namespace {

Spec spec_with_rule(const std::string& rule) {
  return plain_spec(R"(
vars: {N: 1..9, m: 1..9}
input:
  - line: N m
  - grid: {rows: N, cols: m, separator: "", cells: {"0": water, "1": land, S: start, G: goal}}
  - list: {name: rugs, count: 1, each: c, fields: {c: 0..m-1}, at: {row: 0, col: c}}
legend: {rugs: {en: the rugs, ko: 깔개}}
require: [)" + rule +
                    "]");
}

std::string worded(const std::string& rule, Locale locale = Locale::en) {
  return spec_with_rule('"' + rule + '"').format.value().requirements.at(0).wording.in(locale);
}

TEST(RuleWording, SaysEachMeasureInBothLanguages) {
  const std::vector<std::array<std::string, 3>> rules{
      {"components(land) >= 2", "The number of connected groups of cells that are `1` (land) is at least 2.",
       "`1` (땅) 칸끼리 변을 맞대어 이룬 덩어리의 수는 2 이상이다."},
      {"1 <= count(land, water) <= N*m",
       "The number of cells that are `1` (land) or `0` (water) is from 1 to N×m.",
       "`1` (땅) 또는 `0` (물) 칸의 수는 1 이상 N×m 이하이다."},
      {"N > covered(rugs)", "The number of cells that are covered by the rugs is less than N.",
       "깔개에 덮인 칸의 수는 N보다 작다."},
      {"connected(start, goal, land)",
       "There is a path from the start to the goal over cells that are `1` (land).",
       "출발점에서 도착점까지 `1` (땅) 칸만 지나서 갈 수 있다."},
      {"not connected(start, goal, land)",
       "There is no path from the start to the goal over cells that are `1` (land).",
       "출발점에서 도착점까지 `1` (땅) 칸만 지나서는 갈 수 없다."},
      {"N % 2 == 1 or m > 3", "The remainder of N ÷ 2 is 1, or m > 3.",
       "N ÷ 2의 나머지는 1이다, 또는 m > 3."}};
  for (const auto& [rule, english, korean] : rules) {
    EXPECT_EQ(worded(rule), english);
    EXPECT_EQ(worded(rule, Locale::ko), korean);
  }
}

TEST(RuleWording, KeepsTheOrderOfOperations) {
  const std::vector<std::pair<std::string, std::string>> rules{
      {"2 < N*m <= 700", "2 < N×m ≤ 700"},
      {"(N+1)*m != N-(m-1)", "(N+1)×m ≠ N-(m-1)"},
      {"N + -m*2 > -(m+1)", "N+(-m)×2 > -(m+1)"},
      {"m > 1 and (N == 1 or N == 3)", "m > 1, and (N = 1, or N = 3)."},
      {"not (N == 1 and m == 1)", "It is not true that (N = 1, and m = 1)."},
      {"max(N, m, 3) < abs(N-m)", "The greatest of N, m, 3 is less than the absolute value of (N-m)."},
      {"(N+1)/2 + (m > 1) > 2",
       "((N+1) ÷ 2 rounded down) + (1 if m > 1, and otherwise 0) is greater than 2."},
      {"N-m", "N-m is not 0."}};
  for (const auto& [rule, english] : rules) EXPECT_EQ(worded(rule), english);
}

TEST(RuleWording, IsInTheStatementAndInTheErrorUnlessTheSetterHasOne) {
  const std::string input = "1 1\n1\n0\n";
  const Spec plain = spec_with_rule("count(water) > 0");
  const std::string words = "The number of cells that are `0` (water) is greater than 0.";
  EXPECT_THAT(describe_constraints(plain, Locale::en), testing::HasSubstr(words));
  EXPECT_THAT(fault_of([&] { read_input(plain, input, "in"); }), testing::HasSubstr("is broken: " + words));
  const Spec said = spec_with_rule("{that: count(water) > 0, says: There is a lake.}");
  EXPECT_THAT(fault_of([&] { read_input(said, input, "in"); }),
              testing::HasSubstr("is broken: There is a lake."));
}

}  // namespace
}  // namespace judge

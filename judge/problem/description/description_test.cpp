#include "problem/description.hpp"

#include <gmock/gmock.h>

#include "base/text/text.hpp"
#include "support/faults.hpp"
#include "support/plain_specs.hpp"

namespace judge {
namespace {

using testing::HasSubstr;

constexpr const char* snake = R"(
vars: {N: 2..100, K: 0..100, L: 1..100}
input:
  - line: N
  - board: {rows: N, cols: N}
  - line: K
  - list: {name: apples, count: K, each: r c, fields: {r: 1..N, c: 1..N}, distinct: r c, at: {row: r, col: c, base: 1}}
  - line: L
  - list: {name: turns, count: L, each: t side, fields: {t: 1..10000, side: [L, D]}, rising: t}
legend: {apples: {en: the apples, ko: 사과}, turns.t: the time, side.L: left, side.D: right})";

std::string both_sections(const std::string& yaml, Locale locale = Locale::en) {
  const Spec spec = plain_spec(yaml);
  return describe_input(spec, locale) + "\n" + describe_constraints(spec, locale);
}

void expect_lines(const std::string& text, const std::vector<std::string>& lines) {
  for (const std::string& line : lines) EXPECT_THAT(text, HasSubstr(line + "\n"));
}

}  // namespace

TEST(Description, GivesEachListWithItsFieldsAndRules) {
  EXPECT_EQ(both_sections(snake), R"(- A line with `N`
  - N: the number of rows, which is also the number of columns
- A line with `K`
  - K: the number of apples
- K lines that give the apples, each with `r c`
  - r: its row
  - c: its column
  - Each is at row r, column c, counted from 1 at the top left.
- A line with `L`
  - L: the number of turns
- L lines that give the turns, each with `t side`
  - t: the time
  - side: `L`: left, `D`: right

- 2 ≤ N ≤ 100
- 0 ≤ K ≤ 100
- 1 ≤ L ≤ 100
- For each of the apples:
  - 1 ≤ r ≤ N
  - 1 ≤ c ≤ N
  - No two have the same (r, c).
- For each of the turns:
  - 1 ≤ t ≤ 10000
  - side is one of `L`, `D`.
  - The values of t are strictly increasing.
)");
  expect_lines(
      both_sections(snake, Locale::ko),
      {"- K개의 줄에 사과 정보가 한 줄에 하나씩 `r c` 형식으로 주어진다",
       "  - 위치는 r행, c열이다(왼쪽 위에서 1부터 센다).", "  - 같은 (r, c) 값은 두 번 주어지지 않는다."});
}

TEST(Description, GivesHeadingsRectanglesAndLayouts) {
  expect_lines(both_sections(R"(
cases: {count: 10, count_line: false, label: "#{case}", total_items: 900}
vars: {R: 3..9, C: 3..9, d: [N, E], K: 0..5}
input:
  - line: R C r c d K
  - grid: {rows: R, cols: C, separator: " ", values: -1..9, markers: {"-1": {count: 1, shape: 2x1, row: 1..R-2, col: 0}}}
  - list: {name: boxes, count: K, layout: line, each: y x, fields: {y: 0..R-1, x: 0..C-2}, require: [x != y],
           at: {row: y, col: x..x+1}}
  - list: {name: moves, count: 1..50, layout: joined, each: m, fields: {m: [U, D]}}
points: {robot: {row: r, col: c, heading: {d: [up, right]}}})"),
               {"and no line gives their number. Each case is:",
                "- A line such as `#1`, with the number of the case, counted from 1",
                "  - d: the direction that the robot faces (`N`: up, `E`: right)",
                "  - Each covers row y, columns x to (x+1), counted from 0 at the top left.",
                "  - If there are none, the line is empty.", "1 to 50 items of the form `m`, with no spaces",
                "- There are exactly 10 cases.", "together have at most 900 items.",
                "blocks of 2×1 cells (rows × columns). The number of blocks is 1.",
                "- Every `-1` cell is in rows 1 to (R-2), column 0, counted from 0.",
                "  - It is inside the grid.", "  - x ≠ y"});
}

TEST(Description, GivesSeveralGridsOrNone) {
  expect_lines(both_sections(R"(
vars: {N: 1..9, K: 1..3}
input:
  - line: N K
  - grid: {name: base, rows: N, cols: N, row_length: row+1, separator: " ", values: 0..99}
  - grid: {name: card, rows: 2, cols: 2, separator: " ", values: 1..4, distinct: true}
  - grid: {name: stamps, count: K, rows: 1..4, cols: 1..5, separator: "", cells: {".": free, "#": ink}}
legend: {stamps: the stamps, ink: an inked cell})"),
               {"- N lines of (row+1) whole numbers each, separated by spaces, which give the grid base",
                "Each has a line with `h w`, and then h lines of w characters each, with no spaces",
                "  - `#`: an inked cell", "  - All the numbers in the grid are different.",
                "- In the stamps:\n  - 1 ≤ h ≤ 4\n  - 1 ≤ w ≤ 5"});
  EXPECT_EQ(both_sections("vars: {N: 1..9}\ninput: [line: N]"), "- A line with `N`\n\n- 1 ≤ N ≤ 9\n");
}

TEST(Description, GivesTheEmptyLineAfterEachLayer) {
  expect_lines(
      both_sections(
          R"(input: [grid: {rows: 2, cols: 3, layers: 4, separator: "", empty_line_after_layer: true, cells: a..d}])"),
      {"- 4 layers, one after another, each as 2 lines of 3 characters each, with no spaces. An empty line "
       "follows every layer, including the last"});
}

TEST(Description, CallsTheCellsOfAGridOfDigitsDigits) {
  const std::string yaml = R"(
input: [grid: {rows: 2, cols: 3, separator: "", values: 1..9}]
legend: {cells: {en: its height, ko: 높이}})";
  expect_lines(both_sections(yaml),
               {"- 2 lines of 3 digits each, with no spaces\n  - each digit: its height"});
  expect_lines(both_sections(yaml, Locale::ko), {"숫자가 3개씩 공백 없이 주어진다\n  - 각 숫자: 높이"});
}

TEST(Description, GivesALongRunOfWordsByItsEnds) {
  expect_lines(both_sections(
                   "vars: {w: [A, B, C, D, E, F, go, a, b, c, d, e, 3, 4, 5, 6, 7, 8, 9]}\ninput: [line: w]"),
               {"- w is one of `A`–`F`, `go`, `a`, `b`, `c`, `d`, `e`, `3`–`9`."});
}

TEST(Description, TheLegendRefusesAValueThatAFieldCannotHave) {
  EXPECT_THAT(fault_of([] { plain_spec(replace_all(snake, "side.D", "side.R")); }), HasSubstr("side.R"));
}

}  // namespace judge

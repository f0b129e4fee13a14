#include "problem/input/parser.hpp"

#include <random>

#include <gmock/gmock.h>

#include "problem/input/printer.hpp"
#include "support/faults.hpp"
#include "support/plain_specs.hpp"

namespace judge {
namespace {

constexpr const char* walled = R"(
vars: {R: 3..5, C: 3..R+1}
input: [line: R C r c, grid: {rows: R, cols: C, separator: "", cells: {.: free, "#": wall, S: spring}, border: wall, markers: {spring: 0..1}}]
points: {base: 1, start: {row: r, col: c, cell: free}}
require: [count(free) <= 3])";

constexpr const char* listed = R"(
cases: {count: 1..2, total_cells: 12}
vars: {C: 1..4, R: 1..4, K: 1..R*C}
input: [line: C R K, sparse: {rows: R, cols: C, count: K, each: col row, base: 1, listed: plant, rest: soil}])";

constexpr const char* stacked = R"(
cases: {count: 1..2, until: "0 0"}
vars: {N: 1..3, H: 1..2}
input: [line: N H, grid: {rows: N, cols: N, layers: H, separator: " ", values: -5..5}])";

void expect_faults(const std::string& yaml, const std::vector<std::pair<std::string, std::string>>& cases) {
  const InputFormat format = format_from(yaml);
  for (const auto& test : cases)
    EXPECT_EQ(fault_of([&] { parse_instance(format, test.first, "in"); }), test.second);
}

}  // namespace

TEST(Parser, CountsEachCoveredCellOnce) {
  const std::string boxes = R"(
vars: {K: 0..3, T: 0..24}
input:
  - line: K T
  - board: {rows: 3, cols: 4, layers: 2}
  - list: {name: boxes, count: K, each: a b c d e, fields: {a: 1..3, b: a..3, c: 1..4, d: c..4, e: 1..2},
           at: {row: a..b, col: c..d, layer: 1..e, base: 1}}
require: )";
  const InputFormat format = format_from(boxes + "[covered(boxes) == T]");
  for (const char* valid :
       {"0 0\n", "1 24\n1 3 1 4 2\n", "2 11\n1 2 1 2 2\n2 3 2 3 1\n", "2 2\n3 3 4 4 2\n3 3 4 4 2\n"})
    EXPECT_EQ(fault_of([&] { parse_instance(format, valid, "in"); }), "no fault");
  EXPECT_THAT(fault_of([&] { parse_instance(format, "2 12\n1 2 1 2 2\n2 3 2 3 1\n", "in"); }),
              testing::HasSubstr("covered(boxes) == T"));
  EXPECT_THAT(fault_of([&] { format_from(boxes + "[covered(free) > 0]"); }),
              testing::HasSubstr("covered takes the name of one list"));
}

TEST(Parser, PointsAtTheFaultInAGrid) {
  expect_faults(
      walled,
      {{"3 3 2 2\n###\n#.#\n###\n", "no fault"},
       {"3 5 2 2\n", "in:1:3: C is 5, but must be 3..4"},
       {"999999999999 3 2 2\n", "in:1:1: R is 999999999999, but must be 3..5"},
       {"3 3 2\n", "in:1:6: expected the line `R C r c`, but the number of values on this line is 3"},
       {"3 03 2 2\n", "in:1:3: expected a whole number with no leading zero or plus sign, found \"03\""},
       {"3 3 2 2\n###\n#.##\n###\n", "in:3:4: row 2 has 4 cells, but C is 3"},
       {"3 3 2 2\n###\n#가#\n###\n", "in:3:2: \"가\" is not a cell; expected one of: . # S"},
       {"3 3 2 2\n###\n#🧱#\n###\n", "in:3:2: \"🧱\" is not a cell; expected one of: . # S"},
       {"3 3 2 2\n###\n#.#\n", "in:4:1: the input ends where row 3 of 3 was expected"},
       {"3 3 2 2\n###\n#.#\n###\n\n x\n", "in:6:2: the input should have ended, but continues with \"x\""},
       {"3 3 2 2\n###\n#..\n###\n", "in:3:3: every cell on the border must be \"#\""},
       {"3 4 2 2\n####\n#SS#\n####\n", "in:3:3: the number of \"S\" cells is 2, but must be 0..1"},
       {"3 3 0 2\n###\n#.#\n###\n", "in:1:5: start is outside the grid: r is 0, but must be 1..3"},
       {"3 3 3 2\n###\n#.#\n###\n", "in:4:2: start must be on a cell that is free, but this one is wall"},
       {"4 4 2 2\n####\n#..#\n#..#\n####\n", "in:1:1: this rule is broken: count(free) <= 3"}});
}

TEST(Parser, PointsAtTheFaultInSeveralCases) {
  expect_faults(listed, {{"3\n", "in:1:1: the number of cases is 3, but must be 1..2"},
                         {"1\n3 2 1\n2 3\n", "in:3:3: row is 3, but must be 1..2"},
                         {"1\n3 2 2\n3 1\n3 1\n", "in:4:1: this cell is listed twice"},
                         {"2\n3 3 1\n1 1\n2 2 1\n1 1\n",
                          "in:4:1: the cases have 13 cells in total, but may have at most 12"}});
  expect_faults(
      stacked,
      {{"1 1\n5\n", "in:3:1: the input ends where another case or the closing line `0 0` was expected"},
       {"0 0\n", "in:1:1: the number of cases is 0, but must be 1..2"},
       {"1 1\n5\n1 1\n5\n1 1\n5\n0 0\n", "in:5:1: there are more than 2 cases"},
       {"2 1\n1 2\n3 -6\n0 0\n", "in:3:3: this cell is -6, but must be -5..5"}});
}

TEST(Parser, PutsEachValueWhereTheFormatSays) {
  const Case sparse = parse_instance(format_from(listed), "1\n3 2 1\n3 1\n", "in").cases.at(0);
  EXPECT_EQ(sparse.grid, Grid<Cell>::from_cells({2, 3}, {0, 0, 1, 0, 0, 0}));
  const Case layers =
      parse_instance(format_from(stacked), "2 2\n1 2\n3 4\n-1 -2\n-3 -4\n0 0\n", "in").cases.at(0);
  EXPECT_EQ(layers.grid.at({1, 0, 1}), -3);
}

TEST(Parser, ReadsCasesToTheEndOfTheFile) {
  const InputFormat format = format_from(
      R"({cases: {count: 1..9, until: eof}, vars: {L: 1..9}, input: [board: {rows: 2, cols: 2}, line: L]})");
  EXPECT_EQ(print_instance(format, parse_instance(format, "\n 4 \n\n5", "in")), "4\n5\n");
}

TEST(Parser, StopsAtFourTimesTheLimitOfOneGrid) {
  expect_faults("{cases: {count: 1..999}, vars: {L: 1..30}, input: [line: L, board: {rows: L, cols: L}]}",
                {{"5\n30\n30\n30\n30\n20\n", "no fault"},
                 {"999\n30\n30\n30\n30\n21\n",
                  "in:6:1: the cases have 4041 cells in total, but may have at most 4000"}});
}

TEST(Parser, AnyDamageIsRefusedOrReadsBackTheSame) {
  std::mt19937 random(7);
  int accepted = 0;
  for (const auto& [yaml, text] : {std::pair{walled, "3 4 2 2\n####\n#.S#\n####\n"},
                                   {listed, "2\n3 2 2\n3 1\n1 2\n1 1 1\n1 1\n"},
                                   {stacked, "2 1\n1 2\n3 -4\n1 2\n5\n0\n0 0\n"}}) {
    const InputFormat format = format_from(yaml);
    for (int round = 0; round < 3000; ++round) {
      std::string damaged = text;
      const std::size_t at = random() % damaged.size();
      const std::size_t removed = random() % 2;
      damaged.replace(at, removed, std::string("0123-.#S \n\xFF").substr(random() % 12, 1));
      Instance instance;
      if (fault_of([&] { instance = parse_instance(format, damaged, "in"); }) != "no fault") continue;
      ++accepted;
      EXPECT_EQ(parse_instance(format, print_instance(format, instance), "in"), instance) << damaged;
    }
  }
  EXPECT_GT(accepted, 500);
}

}  // namespace judge

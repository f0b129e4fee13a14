#include <random>

#include <gmock/gmock.h>

#include "base/text/text.hpp"
#include "problem/input/parser.hpp"
#include "problem/input/parts/items.hpp"
#include "problem/input/printer.hpp"
#include "support/fault_codes.hpp"
#include "support/faults.hpp"
#include "support/plain_specs.hpp"

namespace judge {
namespace {

constexpr const char* with_queries = R"(
vars: {R: 1..3, C: 1..3, Q: 0..3}
input:
  - line: R C
  - board: {rows: R, cols: C}
  - line: Q
  - list: {name: queries, count: Q, each: how r1 c1 r2 c2, fields: {r1: 1..R, c1: 1..C, r2: r1..R, c2: c1..4, how: [sum, max]},
           at: {row: r1..r2, col: c1..c2, base: 1}, require: r2 - r1 != 2})";

constexpr const char* with_commands = R"(
vars: {K: 0..3, d: [N, S]}
input:
  - line: K d
  - list: {name: turns, count: K, layout: line, each: t side, fields: {t: 1..9, side: [L, D]}, rising: t}
  - list: {name: steps, count: 1..3, layout: joined, each: way n, fields: {way: [U, D], n: 0..5}, distinct: way n})";

constexpr const char* with_stamps = R"(
cases: {count: 2, count_line: false, label: "Case {case}:"}
vars: {K: 0..2}
input:
  - line: K
  - grid: {name: order, rows: 1, cols: 2, separator: " ", values: 1..3, distinct: true}
  - grid: {name: stamps, count: K, rows: 1..2, cols: 1..2, separator: "", cells: {.: free, x: ink}, markers: {ink: 1..2}})";

constexpr const char* with_fan = R"(
vars: {R: 3..4}
input: [line: R, grid: {rows: R, cols: 2, separator: " ", values: -1..9, markers: {-1: {count: 1, shape: 2x1, row: 1..R-1, col: 0}}}])";

constexpr const char* with_short_rows = R"(
input: [grid: {rows: 3, cols: 3, row_length: 1..row+2, separator: "", cells: a..c}])";

// An input with no fault must also be printed again as it was.
void expect_input_faults(const std::string& yaml,
                         const std::vector<std::pair<std::string, std::string>>& cases) {
  const InputFormat format = format_from(yaml);
  for (const auto& test : cases) {
    std::string printed = test.first;
    EXPECT_EQ(fault_of([&] { printed = print_instance(format, parse_instance(format, test.first, "in")); }),
              test.second);
    EXPECT_EQ(printed, test.first);
  }
}

}  // namespace

TEST(Parts, PointsAtTheFaultInAListOfLines) {
  expect_input_faults(
      with_queries,
      {{"2 2\n2\nsum 1 1 2 2\nmax 2 2 2 2\n", "no fault"},
       {"2 2\n0\n", "no fault"},
       {"2 2\n9999999999\n", "in:2:1: Q is 9999999999, but must be 0..3"},
       {"2 2\n2\nsum 1 1 2 2\n",
        "in:4:1: the input ends where item 2 of the 2 items of queries (`how r1 c1 r2 c2`) was expected"},
       {"2 2\n1\nsum 1 1 2\n",
        "in:3:10: expected item 1 of the 1 items of queries (`how r1 c1 r2 c2`), but the number of values on "
        "this line is 4"},
       {"2 2\n1\nmin 1 1 2 2\n", "in:3:1: how is \"min\", but must be one of: sum max"},
       {"2 2\n2\nsum 1 1 2 2\n\nsum 2 1 1 2\n", "in:5:9: r2 is 1, but must be 2"},
       {"2 2\n1\nsum 1 2 1 3\n",
        "in:3:11: this item of queries does not fit in the grid: c2 is 3, but must be 2"},
       {"3 2\n1\nsum 1 1 3 1\n", "in:3:1: this item of queries breaks this rule: r2 - r1 != 2"}});
}

TEST(Parts, PointsAtTheFaultInAListOnOneLine) {
  expect_input_faults(
      with_commands,
      {{"2 S\n1 L 4 D\nU1D1U2\n", "no fault"},
       {"0 N\n\nD0\n", "no fault"},
       {"0 E\n", "in:1:3: d is \"E\", but must be one of: N S"},
       {"2 N\n4 L 4 D\nU1\n", "in:2:5: t is 4, but must be greater than 4, its value in the item before"},
       {"2 N\n4 L\nU1\n", "in:2:4: the number of items in turns is 1, but must be 2"},
       {"1 N\n4 L 5 D\nU1\n",
        "in:2:5: the number of items in turns must be at most 1, but the line continues"},
       {"0 N\nU1D\n", "in:2:4: the last item of steps ends before its field n"},
       {"0 N\nU1D7\n", "in:2:4: n is 7, but must be 0..5"},
       {"0 N\nU1위1\n", "in:2:3: way is \"위\", but must be one of: U D"},
       {"0 N\nU1D1U1\n", "in:2:5: item 3 of steps has the same `way n` as item 1"}});
}

TEST(Parts, PointsAtTheFaultInOtherGridsAndLabels) {
  expect_input_faults(
      with_stamps,
      {{"Case 1:\n2\n3 1\n1 2\n.x\n2 1\nx\nx\nCase 2:\n0\n1 2\n", "no fault"},
       {"Case 1:\n0\n1 2\nCase 3:\n", "in:4:1: expected the line `Case 2:`, found \"Case 3:\""},
       {"Case 1:\n0\n1 2\n", "in:4:1: the input ends where the line `Case 2:` was expected"},
       {"Case 1:\n0\n2 2\n", "in:3:3: 2 is already in this grid, but all cells must be different"},
       {"Case 1:\n1\n1 2\n1 3\n", "in:4:3: a side of stamps is 3, but must be 1..2"},
       {"Case 1:\n2\n1 2\n1 1\nx\n2 2\nxx\n.x\n",
        "in:8:2: the number of \"x\" cells is 3, but must be 1..2"}});
}

TEST(Parts, PointsAtTheFaultInAMarkerOrARow) {
  expect_input_faults(
      with_fan,
      {{"3\n0 0\n-1 0\n-1 0\n", "no fault"},
       {"3\n0 0\n-1 0\n0 0\n",
        "in:3:1: every \"-1\" must be part of a whole rectangle of 2x1 cells (rows x columns), but this one "
        "is not"},
       {"3\n-1 0\n-1 0\n0 0\n", "in:2:1: this \"-1\" is in row 1, but must be in row 2..3, counted from 1"},
       {"3\n0 0\n0 -1\n0 -1\n",
        "in:3:3: this \"-1\" is in column 2, but must be in column 1, counted from 1"},
       {"3\n0 0\n-1 -1\n-1 -1\n", "in:3:4: the number of 2x1 rectangles of \"-1\" is 2, but must be 1"}});
  expect_input_faults(with_short_rows,
                      {{"ab\nc\ncba\n", "no fault"},
                       {"abc\nc\nc\n", "in:1:3: the length of row 1 is 3, but must be 1..2"},
                       {"a\nc\nabca\n", "in:3:4: the length of row 3 is 4, but must be 1..3"}});
}

// Random changes to valid inputs reach the rules in every order, and none may crash the search for the
// fault's place.
TEST(Parts, AChangedInputIsRefusedWithAPlaceOrReadsBackTheSame) {
  std::mt19937 random(16);
  for (const auto& [yaml, valid] : std::vector<std::pair<std::string, std::string>>{
           {with_queries, "3 3\n2\nsum 1 1 2 2\nmax 2 2 2 2\n"},
           {with_commands, "2 S\n1 L 4 D\nU1D1U2\n"},
           {with_stamps, "Case 1:\n2\n3 1\n1 2\n.x\n2 1\nx\nx\nCase 2:\n0\n1 2\n"},
           {with_fan, "4\n0 0\n-1 0\n-1 0\n1 2\n"},
           {with_short_rows, "ab\nc\ncba\n"}}) {
    const InputFormat format = format_from(yaml);
    int accepted = 0;
    for (int round = 0; round < 1000; ++round) {
      std::string text = valid;
      text.replace(random() % text.size(), random() % 2, random() % 2, valid[random() % valid.size()]);
      text[random() % text.size()] = valid[random() % valid.size()];
      Instance instance;
      const std::vector<Diagnostic> faults =
          diagnostics_from([&] { instance = parse_instance(format, text, "in"); });
      if (faults.empty()) {
        ++accepted;
        EXPECT_EQ(parse_instance(format, print_instance(format, instance), "in"), instance) << text;
      } else {
        EXPECT_GT(faults[0].where.line, 0) << text;
      }
    }
    EXPECT_GT(accepted, 20) << yaml;
  }
}

TEST(Parts, RefusesAFaultyDescription) {
  const auto with_list = [](const std::string& keys) {
    return "vars: {N: 1..3, w: [1, 2], M: 1..2}\ninput: [line: N w, board: {rows: N, cols: N}, list: {name: "
           "x, " +
           keys + "}, line: M]";
  };
  const std::string plain = "count: N, each: a, fields: {a: 1..N}";
  const std::string grid = R"(grid: {rows: 2, cols: 2, separator: " ", values: 0..9)";
  const std::vector<std::pair<std::string, std::string>> tests{
      {with_list(plain), ""},
      {with_list("count: N, each: a b, fields: {a: 1..N, b: \"1..min(a-1, N-a)\"}"), ""},
      {with_list("count: M, each: a, fields: {a: 1..N}"), "spec.not_read_yet"},
      {with_list("count: N, each: a, fields: {a: 1..M}"), "spec.not_read_yet"},
      {with_list("count: w, each: a, fields: {a: 1..N}"), "spec.words_as_size"},
      {with_list("count: 1..3, each: a, fields: {a: 1..N}"), "spec.count_as_range"},
      {with_list("count: N, each: a, fields: {a: 1..w}"), "spec.numbers_as_words"},
      {with_list("count: N, each: a, fields: {a: [1..4]}"), "spec.range_as_word"},
      {with_list("count: N, each: a, fields: {a: 1..2, b: 1..2}"), "spec.field_not_printed"},
      {with_list("count: N, each: a b, fields: {a: 1..b, b: 1..2}"), "expression.unknown_name"},
      {with_list("count: N, each: N, fields: {N: 1..2}"), "spec.repeated"},
      {with_list("count: N, each: a, fields: {a: 1..10}, layout: joined"), "spec.joined_field"},
      {with_list(plain + ", distinct: b"), "spec.unknown_field"},
      {with_list(plain + ", at: {row: a..a+1, col: 0, cell: free}"), "spec.not_for_rectangles"},
      {with_list(plain + ", at: {row: a, col: 0, heading: {a: [up, down]}}"), "spec.heading_count"},
      {"input: [list: {name: x, count: 2, each: a, fields: {a: 1..2}, at: {row: a, col: a}}]",
       "spec.needs_main_grid"},
      {"vars: {Q: 1..1000001}\ninput: [line: Q, list: {name: x, count: Q, each: a, fields: {a: 1..2}}]",
       "spec.count_bounds"},
      {"input: [board: {rows: 2, cols: 2}]", "spec.nothing_printed"},
      {"input: [" + grid + "}, board: {rows: 2, cols: 2}]", "spec.one_grid"},
      {"input: [" + grid + ", name: a}, " + grid + ", name: a}]", "spec.repeated"},
      {"input: [" + grid + ", name: a, count: 251}]", "spec.grid_too_large"},
      {"input: [" + grid + ", name: a}, " + grid + ", name: b, row_length: 1..2}]", "spec.only_main_grid"},
      {"input: [" + grid + ", row_length: 1..2}]\nrequire: count(0) > 0", "spec.needs_whole_rows"},
      {"input: [" + grid + "}]\ncases: {count: 1..2, count_line: false}", "spec.count_not_fixed"}};
  for (const auto& test : tests)
    EXPECT_EQ(fault_code_of([&] { format_from(test.first); }), test.second) << test.first;
}

TEST(Parts, MovesAnItemBySolvingForItsFields) {
  const InputFormat format = format_from(R"(
vars: {R: 9}
input:
  - line: R
  - board: {rows: R, cols: R}
  - list: {name: a, count: 1, each: x1 y1 x2 y2, fields: {x1: 0..R, y1: 0..R, x2: 0..R, y2: 0..R}, at: {row: R-y2..R-y1-1, col: x1..x2-1}}
  - list: {name: b, count: 1, each: r c, fields: {r: 1..R, c: 1..R}, at: {row: r..r+1, col: c..c+1, base: 1}})");
  const Values values{{"R", 9}};
  std::array<std::int64_t, 4> corners{0, 0, 1, 1};
  EXPECT_TRUE(ItemRules(format, 0, values).move(corners, {{0, 2}, {3, 4}}));
  EXPECT_THAT(corners, testing::ElementsAre(2, 5, 5, 9));
  std::array<std::int64_t, 2> square{1, 1};
  EXPECT_TRUE(ItemRules(format, 1, values).move(square, {{4, 2}, {5, 3}}));
  EXPECT_THAT(square, testing::ElementsAre(5, 3));
  EXPECT_FALSE(ItemRules(format, 1, values).move(square, {{4, 2}, {4, 2}}));
}

TEST(Parts, AnEmptyLineAfterEachLayerIsPrintedButNotRequired) {
  const std::string yaml =
      R"(input: [grid: {rows: 2, cols: 1, layers: 2, separator: "", empty_line_after_layer: true, cells: a..d}])";
  const InputFormat format = format_from(yaml);
  for (const char* text : {"a\nb\n\nc\nd\n\n", "a\nb\nc\nd", "a\n\nb\nc\n\n\nd\n"})
    EXPECT_EQ(print_instance(format, parse_instance(format, text, "in")), "a\nb\n\nc\nd\n\n");
  expect_input_faults(replace_all(yaml, "true", "false"), {{"a\nb\nc\nd\n", "no fault"}});
  EXPECT_THAT(fault_of([&] { format_from(replace_all(yaml, "layers: 2,", "")); }),
              testing::HasSubstr("`empty_line_after_layer` can be used only together with `layers`"));
}

TEST(Parts, TheSpanOfAnExpressionHoldsEveryValue) {
  for (const char* text : {"a - b", "a * b", "a / b", "a / (b + 9)", "a % b", "abs(a - 2)",
                           "min(a - 1, b - a)", "max(a, -b)", "a < b"}) {
    const Expression expression(text, {});
    const Interval span = expression.span(
        [](const std::string& name) { return name == "a" ? Interval{-7, 5} : Interval{-3, 4}; });
    for (std::int64_t a = -7; a <= 5; ++a) {
      for (const std::int64_t b : {-3, -2, -1, 1, 2, 3, 4})
        EXPECT_TRUE(span.has(expression.evaluate({{"a", a}, {"b", b}}))) << text;
    }
  }
}

}  // namespace judge

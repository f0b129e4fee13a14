#include "testset/plan/plan.hpp"

#include <gmock/gmock.h>

#include "problem/catalogue.hpp"
#include "problem/input/measures.hpp"
#include "problem/input/parser.hpp"
#include "problem/input/printer.hpp"
#include "support/specs.hpp"

namespace judge {
namespace {

constexpr const char* breaking = R"(
vars: {N: 1..1000, M: 1..1000}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: "", cells: {"0": free, "1": wall}}
points:
  start: {row: 0, col: 0, cell: free}
  goal: {row: N-1, col: M-1, cell: free}
reference: {use: shortest_path, from: start, to: goal, moves: orthogonal, through: [free], count: cells, unreachable: -1,
            break: {cells: [wall], at_most: 1}})";

constexpr const char* ripening = R"(
vars: {M: 2..1000, N: 2..1000}
input:
  - line: M N
  - grid: {rows: N, cols: M, separator: " ", cells: {"-1": empty, "0": unripe, "1": ripe}}
require: [count(ripe) + count(unripe) >= 1]
terrain: {open: unripe, blocked: empty}
reference: {use: spread, from: ripe, through: [unripe], moves: orthogonal, report: steps, unreached: -1})";

std::vector<std::string> inputs_from(const std::string& rows, const std::string& rest = breaking) {
  const Problem problem = problem_from("tests: [" + rows + "]" + rest);
  std::vector<std::string> inputs;
  inputs.reserve(problem.plan.size());
  for (const PlannedTest& planned : problem.plan)
    inputs.push_back(print_instance(*problem.spec.format, instance_of(problem, planned)));
  return inputs;
}

std::string row_fault(const std::string& row, const std::string& rest = breaking) {
  return fault_of([&] { inputs_from(row, rest); });
}

}  // namespace

TEST(Plan, ListsMakeEveryCombination) {
  const Problem problem = problem_from(std::string(breaking) + R"(
tests:
  - {family: exhaustive, max_cells: 4}
  - {family: fill, size: [row, column, max], with: [free, wall]}
  - {family: random, size: [8x8, 60x90, max], density: 0.35, count: 2, want: answer > N+M-1}
  - {family: maze, size: max, loops: [0, 0.05]}
  - {family: serpentine, size: max, thickness: 2, transpose: [false, true]})");
  // Both corners are open, so a grid of n cells can be 2^(n-2) ways: 1 + 2*1 + 2*2 + 3*4 in all.
  ASSERT_EQ(problem.plan.size(), 19U + 6 + 6 + 2 + 2);
  EXPECT_EQ(problem.plan[20].name + ": " + problem.plan[20].description,
            "fill-2: fill size=1x1000 with=wall");
  EXPECT_EQ(problem.plan[26].description, "random density=0.35 size=8x8 want=answer>N+M-1 #2");
  EXPECT_GT(std::stoi(solve(std::get<Builtin>(problem.reference), instance_of(problem, problem.plan[26]))),
            15);
}

TEST(Plan, ASeedDependsOnWhatATestIsNotOnHowOrWhereItIsWritten) {
  const std::string test = inputs_from("{family: random, size: 9x1000, density: 0.4}").at(0);
  EXPECT_EQ(
      inputs_from(
          "{family: maze, size: 5}, {density: .40, flip: none, size: 9 X max, family: random, count: 2}")
          .at(1),
      test);
  EXPECT_NE(
      inputs_from("{family: random, size: 9x1000, density: 0.4}", breaking + std::string("\nseed: other"))
          .at(0),
      test);
  EXPECT_EQ(inputs_from("{family: random, size: 5}, {family: random, size: 5x5, density: 0.3}").size(), 1U);
}

TEST(Plan, ASketchCanBeTurned) {
  EXPECT_THAT(
      inputs_from(
          "{family: comb, size: 2x3, transpose: [false, true], flip: [none, rows], terrain: {open: ripe}}",
          ripening),
      testing::ElementsAre("3 2\n1 1 1\n1 -1 1\n", "3 2\n1 -1 1\n1 1 1\n", "3 2\n1 1 1\n1 -1 -1\n",
                           "3 2\n1 -1 -1\n1 1 1\n"));
  EXPECT_EQ(inputs_from("{family: comb, size: 2x3, invert: true, ends: {last: ripe}}", ripening).at(0),
            "3 2\n-1 -1 -1\n-1 0 1\n");
}

TEST(Plan, APlugBlocksOneCellOfTheRoute) {
  EXPECT_THAT(inputs_from("{family: serpentine, size: 3x3, plug: [0, 0.5, 1]}",
                          replace_all(breaking, "col: M-1", "col: 0")),
              testing::ElementsAre("3 3\n010\n110\n000\n", "3 3\n000\n111\n000\n", "3 3\n000\n110\n010\n"));
}

TEST(Plan, CorridorsConnectThePointsAtAnySize) {
  const Problem problem = problem_from(std::string(breaking) + R"(
tests:
  - {family: [maze, spiral, serpentine, comb, staircase, fractal], size: 1..12, transpose: [false, true], flip: [none, rows, cols, both], count: 10}
  - {family: random, density: 0.7, size: 1..12, connect: true, count: 30})");
  const Expression connected("connected(start, goal, free)", {});
  for (const PlannedTest& planned : problem.plan) {
    EXPECT_TRUE(holds(connected, *problem.spec.format, instance_of(problem, planned).cases.at(0)))
        << planned.description;
  }
}

TEST(Plan, ScatterPutsDownExactlyThatMany) {
  const Problem problem = problem_from(
      "tests: [{family: random, size: 5x7, density: [0, 1], scatter: {ripe: N+1}}]" + std::string(ripening));
  for (const PlannedTest& planned : problem.plan)
    EXPECT_EQ(std::ranges::count(instance_of(problem, planned).cases.at(0).grid, 2), 6);
}

TEST(Plan, ASmallCaseFollowsALargeOneUnlessTheNumberIsGiven) {
  const Problem problem = problem_from(
      "tests: [{family: fill, size: 40}, {family: fill, size: 40, cases: max}]\ncases: {count: 1..5}" +
      std::string(ripening));
  const Instance two = instance_of(problem, problem.plan[0]);
  ASSERT_EQ(two.cases.size(), 2U);
  EXPECT_TRUE(two.cases[0].grid.size() == 1600 && two.cases[1].grid.size() < 50);
  EXPECT_EQ(instance_of(problem, problem.plan[1]).cases.size(), 5U);
}

TEST(Plan, AnImpossibleWishFailsWithWhatWasTried) {
  EXPECT_THAT(row_fault("{family: fill, size: 2x2, want: answer > 3}"),
              testing::EndsWith(
                  "/problem.yaml:1:9: could not generate \"fill size=2x2 want=answer>3\" in 5000 attempts. "
                  "In the last attempt, the answer was 3, and \"answer > 3\" was false"));
}

TEST(Plan, FaultsAndLimitsAreNamed) {
  EXPECT_EQ(row_fault("{family: serpentin, size: max}"),
            "problem.yaml:1:18: unknown family \"serpentin\"; did you mean \"serpentine\"?");
  EXPECT_EQ(row_fault("{family: fill, size: 1001x1}"),
            "problem.yaml:1:30: the size 1001x1 is outside the problem's bounds, 1..1000x1..1000");
  EXPECT_THAT(row_fault("{family: fill, size: huge}"), testing::HasSubstr("is not a size"));
  EXPECT_THAT(row_fault("{family: fill, size: 2, vars: {N: 3}}"),
              testing::HasSubstr("N is determined by the grid"));
  EXPECT_THAT(row_fault("{family: random, size: 2, density: 35}"),
              testing::HasSubstr("a number from 0 to 1"));
  EXPECT_THAT(row_fault("{family: fill, size: 2, with: wal}"), testing::HasSubstr("did you mean \"wall\"?"));
  EXPECT_THAT(row_fault("{input: \"1 2\\n01\"}"),
              testing::HasSubstr("at its line 2, column 2: goal must be on a cell that is free"));
  EXPECT_EQ(row_fault("{family: fill, size: 1, count: 2000}"), "no fault");
  EXPECT_THAT(row_fault("{family: fill, size: 1, count: 2001}"), testing::HasSubstr("limit of 2000 tests"));
  EXPECT_THAT(row_fault("{family: exhaustive, max_cells: 60}"), testing::HasSubstr("lower max_cells"));
  EXPECT_THAT(row_fault("", replace_all(breaking, "M: 1..1000", "M: 1..25001")),
              testing::HasSubstr("limit of 25000000 cells"));
  EXPECT_THAT(row_fault("", breaking + std::string("\nsamples: [{input: \"1 1\\n0\", output: 0}]")),
              testing::HasSubstr("reference disagrees"));
}

TEST(Plan, EveryBundledTestParsesBackToTheInstanceThatWasPrinted) {
  const Catalogue catalogue({CHECKOUT}, {});
  ASSERT_FALSE(catalogue.entries().empty());
  for (const CatalogueEntry& entry : catalogue.entries()) {
    const Problem problem = load_problem(entry.folder, bundled_config());
    if (problem.spec.raw) continue;
    const InputFormat& format = *problem.spec.format;
    for (const PlannedTest& planned : problem.plan) {
      if (planned.kind == "generated" || std::holds_alternative<PlannedTest::FromFile>(planned.source))
        continue;
      const Instance instance =
          instance_of(problem, planned, planned.is_default ? generate_default_test : generate);
      EXPECT_TRUE(parse_instance(format, print_instance(format, instance), planned.name) == instance)
          << entry.id << " " << planned.name;
    }
  }
}

}  // namespace judge

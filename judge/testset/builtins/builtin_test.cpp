#include "testset/builtins/builtin.hpp"

#include <gmock/gmock.h>

#include "support/specs.hpp"

namespace judge {
namespace {

constexpr const char* corners_input = R"(
vars: {R: 1..9, C: 1..9}
input: [line: R C, grid: {rows: R, cols: C, separator: "", cells: {.: free, "#": wall, F: fire}}]
points: {start: {row: 0, col: 0}, goal: {row: R-1, col: C-1}}
tests: [{family: fill, size: min}]
)";

// Rows are separated by "/".
std::string answer_by(const std::string& reference, const std::string& rows, const std::string& more = "") {
  const Problem problem = problem_from("reference: {" + reference + "}" + corners_input + more);
  const std::string size = std::to_string(std::ranges::count(rows, '/') + 1) + " " +
                           std::to_string(rows.substr(0, rows.find('/')).size());
  const Input input = read_input(problem.spec, size + "\n" + replace_all(rows, "/", "\n"), "in");
  return solve(std::get<Builtin>(problem.reference), input.instance);
}

std::string path_by(const std::string& keys, const std::string& rows, const std::string& more = "") {
  return answer_by("use: shortest_path, from: start, to: goal, through: free, unreachable: none, " + keys,
                   rows, more);
}

}  // namespace

TEST(Builtin, ShortestPaths) {
  EXPECT_EQ(path_by("moves: orthogonal, count: moves", "..#/#.."), "3\n");
  EXPECT_EQ(path_by("moves: orthogonal, count: cells", "."), "1\n");
  EXPECT_EQ(path_by("moves: orthogonal, count: cells, break: {cells: wall, at_most: 1}", "..#.#/#..#."),
            "6\n");
  EXPECT_EQ(path_by("moves: orthogonal, count: moves, jump: {moves: knight, at_most: R-1}", ".###/##.."),
            "2\n");
  EXPECT_EQ(path_by("moves: [[0, 2]], count: moves", ".#.#."), "2\n");
  EXPECT_EQ(path_by("moves: orthogonal, count: moves, route: UDLR", "..#/#..", "checker: route"), "3\nRDR\n");
}

TEST(Builtin, ACellMayBeAny32BitNumber) {
  const auto answer = [](const std::string& values, const std::string& reference, const std::string& row) {
    const Problem problem = problem_from(
        "input: [grid: {rows: 1, cols: 3, separator: ' ', values: " + values +
        "}]\nreference: {from: start, moves: orthogonal, " + reference +
        "}\npoints: {start: {row: 0, col: 0}, goal: {row: 0, col: 2}}\ntests: [{family: fill, size: min}]");
    return solve(std::get<Builtin>(problem.reference), read_input(problem.spec, row, "in").instance);
  };
  EXPECT_EQ(answer("-2147483648..2147483647", "use: spread, through: -2147483648..0, report: steps",
                   "2147483647 0 -2147483648"),
            "2\n");
  EXPECT_EQ(answer("0..2147483647", "use: cheapest_path, to: goal, start: paid, unreachable: none",
                   "2147483647 2147483647 2147483647"),
            "6442450941\n");
}

TEST(Builtin, TheThreeCornerRules) {
  EXPECT_EQ(path_by("moves: king, corners: allowed, count: moves", ".#/#."), "1\n");
  EXPECT_EQ(path_by("moves: king, corners: barred_by_both, count: moves", ".#/#."), "none\n");
  EXPECT_EQ(path_by("moves: king, corners: barred_by_both, count: moves", "../#."), "1\n");
  const std::string close = "checker: {use: tolerance, within: 1e-6}";
  EXPECT_EQ(path_by("moves: king, corners: barred_by_either, count: length", "../#.", close), "2.00000000\n");
  EXPECT_EQ(path_by("moves: king, corners: barred_by_either, count: length", "../..", close), "1.41421356\n");
}

TEST(Builtin, TheOtherKinds) {
  const std::string steps = "moves: orthogonal, ";
  EXPECT_EQ(
      answer_by(steps + "use: reachable, from: start, to: goal, through: free, reachable: Y, unreachable: N",
                "..#"),
      "N\n");
  EXPECT_EQ(answer_by(steps + "use: area, from: start, through: [free, fire]", ".F#./.##.",
                      "output: 'Case {case}: {answer}'"),
            "Case 1: 3\n");
  EXPECT_EQ(answer_by(steps + "use: components, of: free, report: [count, largest, sizes], separator: ' '",
                      "...#.#.."),
            "3 3 1 2 3\n");
  EXPECT_EQ(answer_by(steps + "use: components, of: fire, report: [count, largest]", ".."), "0\n0\n");
  EXPECT_EQ(answer_by(steps + "use: components, of: equal, report: count", "..#F."), "4\n");
  EXPECT_EQ(
      answer_by(steps + "use: spread, from: fire, through: free, report: steps, unreached: never", "F....F"),
      "2\n");
  EXPECT_EQ(
      answer_by(steps + "use: spread, from: fire, through: free, report: steps, unreached: never", "F#."),
      "never\n");
  EXPECT_EQ(answer_by(steps + "use: spread, from: start, through: free, report: [steps, reached, unreached]",
                      "...#."),
            "2\n3\n1\n");
  EXPECT_EQ(answer_by(steps + "use: flood_fill, from: start, paint: o", "..#./#.#."), "oo#.\n#o#.\n");
  const std::string cheapest = steps +
                               "use: cheapest_path, from: start, to: goal, unreachable: -1, costs: {free: 1, "
                               "wall: 5, fire: 9}, start: ";
  EXPECT_EQ(answer_by(cheapest + "free", "FF/#."), "6\n");
  EXPECT_EQ(answer_by(cheapest + "paid", "FF/#."), "15\n");
}

// tests/test_schema.py does the same for the JSON Schema.
TEST(Builtin, EachHasItsOwnHeaderAndARowWithItsKeysInTheManual) {
  const std::string manual = read_file(CHECKOUT "/docs/spec.md", mebibytes(1));
  for (const builtins::Definition& definition : all_builtins()) {
    // `problem export` finds the header and its function by this name.
    EXPECT_THAT(
        read_file(CHECKOUT "/judge/testset/builtins/portable/" + definition.name + ".hpp", mebibytes(1)),
        testing::HasSubstr("Definition " + definition.name + "()"));
    const std::size_t start = manual.find("\n| `" + definition.name + "` |");
    ASSERT_NE(start, std::string::npos) << definition.name << " has no row in docs/spec.md";
    const std::string row = manual.substr(start, manual.find('\n', start + 1) - start);
    for (const builtins::Key& key : definition.keys) {
      EXPECT_THAT(row, testing::HasSubstr("`" + key.name + "`"));
      for (const std::string& choice : key.choices) EXPECT_THAT(row, testing::HasSubstr("`" + choice + "`"));
    }
  }
}

TEST(Builtin, NothingThatProblemsDifferOnHasADefault) {
  EXPECT_EQ(fault_of([] { path_by("moves: orthogonal", "."); }),
            "problem.yaml:1:12: the key \"count\" is missing");
  EXPECT_THAT(fault_of([] { path_by("moves: king, count: moves", "."); }),
              testing::HasSubstr("`corners` is required for king moves"));
  EXPECT_THAT(fault_of([] { path_by("moves: orthogonal, count: length", "."); }),
              testing::HasSubstr("need a tolerance"));
  EXPECT_THAT(fault_of([] { path_by("moves: orthogonal, count: moves, route: UDLR", "."); }),
              testing::HasSubstr("`checker: route`"));
  EXPECT_THAT(fault_of([] { answer_by("use: area, from: fire, through: free, moves: six", "FF"); }),
              testing::HasSubstr("exactly one cell"));
}

}  // namespace judge

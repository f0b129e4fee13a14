#include "problem/function/function.hpp"

#include <gmock/gmock.h>

#include "problem/function/call_text.hpp"
#include "problem/function/function_sections.hpp"
#include "support/faults.hpp"
#include "support/plain_specs.hpp"

namespace judge {
namespace {

using testing::HasSubstr;

constexpr const char* park_input = R"(
vars: {H: 1..9, W: 1..9, K: 0..9}
input:
  - line: H W K
  - grid: {name: park, rows: H, cols: W, separator: "", cells: {S: start, O: free, X: wall}, markers: {start: 1}}
  - list: {name: routes, count: K, each: op n, fields: {op: [N, S, W, E], n: 1..9}})";
constexpr const char* park_signature = "int[] solution(string[] park, string[] routes)";

constexpr const char* puddles_input = R"(
vars: {m: 1..9, n: 1..9, K: 0..9}
input:
  - line: m n K x y
  - sparse: {name: puddles, rows: n, cols: m, count: K, each: col row, base: 1, listed: puddle, rest: road}
points: {base: 1, home: {row: y, col: x}, school: {row: n, col: m}})";

Spec function_spec(const std::string& input, const std::string& signature, const std::string& more = "") {
  return plain_spec(input + "\nfunction: {convention: programmers, signature: '" + signature + "'" + more +
                    "}");
}

std::string arguments_in(const Spec& spec, const std::string& text) {
  return arguments_text(spec, read_input(spec, text, "in").instance);
}

}  // namespace

TEST(Function, DescribesAJoinedListOfOneFieldAsCharacters) {
  const Spec spec = function_spec(
      "input: [list: {name: dirs, count: 1..9, each: move, fields: {move: [U, D]}, layout: joined}]",
      "int f(string dirs)");
  EXPECT_THAT(describe_parameters(spec, Locale::en),
              HasSubstr("a string of 1 to 9 characters, each of which is one `move`"));
}

TEST(Function, PassesEachPartAsTheSignatureAsks) {
  const std::string park = "2 2 2\nSO\nOX\nE 2\nS 1\n";
  EXPECT_EQ(arguments_in(function_spec(park_input, park_signature), park),
            "park = [\"SO\", \"OX\"]\nroutes = [\"E 2\", \"S 1\"]\n");
  EXPECT_EQ(
      arguments_in(function_spec(park_input, "int f(String[][] routes, char W, char[][] park)"), park),
      "routes = [[\"E\", \"2\"], [\"S\", \"1\"]]\nW = \"2\"\npark = [[\"S\", \"O\"], [\"O\", \"X\"]]\n");
  const std::string puddles = "3 2 1 2 1\n3 1\n";
  EXPECT_EQ(arguments_in(function_spec(puddles_input, "int f(int m, long n, int[][] puddles, int[] home)"),
                         puddles),
            "m = 3\nn = 2\npuddles = [[3, 1]]\nhome = [2, 1]\n");
  EXPECT_EQ(arguments_in(function_spec(puddles_input, "int f(bool[][] puddles, int x, int y, int[] school)",
                                       ", sparse: grid"),
                         puddles),
            "puddles = [[false, false, true], [false, false, false]]\nx = 2\ny = 1\nschool = [3, 2]\n");
}

TEST(Function, RefusesWhatCannotBePassed) {
  struct Row {
    std::string input, signature, more, fault;
  };
  const std::string wide = "vars: {A: 0..3000000000, B: 0..5, C: 0..A-B}\ninput: [line: A B C]";
  const std::vector<Row> rows{
      {park_input, "int f(int[][] park, string[] routes)", "",
       "spec:7:48: `park` cannot be int[][]: a cell may be S"},
      {park_input, "int f(string[] park, int[][] routes)", "", "op may be N, which does not fit in int"},
      {park_input, "int f(string park, string[] routes)", "",
       "use a type such as int[][], char[][], string[]"},
      {park_input, "int f(string[] park, string routes)", "", "`routes` cannot be string;"},
      {park_input, "int f(string[] park, string[] route)", "", "did you mean \"routes\"?"},
      {park_input, "int f(string[] park)", "", "no parameter gives it `routes`"},
      {park_input, "int f(string[] park, string[] park)", "", "park"},
      {park_input, "itn f(string[] park)", "", "unknown type \"itn\""},
      {park_input, "int[][][][] f(string[] park)", "", "too many levels"},
      {park_input, "int f(park)", "", "expected a type and a name"},
      {park_input, "int f(int class)", "", "reserved"},
      {park_input, "int f", "", "expected a signature"},
      {park_input, "void f(string[] park, string[] routes)", "", "if and only if"},
      {park_input, park_signature, ", changes: park", "if and only if"},
      {park_input, "void f(int H, string[] park, string[] routes)", ", changes: H", "not a list"},
      {park_input, "int f(string[] park, string[] routes)", ", any_order: true",
       "needs a result that is a list"},
      {park_input, park_signature, ", sparse: grid", "no sparse grid"},
      {puddles_input, "int f(int m, int[][] puddles, int[] home)", "", "no parameter gives it `n`"},
      {puddles_input, "int f(int m, int n, int[][] puddles, int x)", "", "no parameter gives it `y`"},
      {wide, "int f(int A, int B, long C)", "", "A may be 3000000000, which does not fit in int"},
      {wide, "int f(long A, double B, long C)", "", "cannot be double"},
      {"vars: {A: 1..5, B: 1..5, C: 0..abs(A-B)}\ninput: [line: A B C]", "int f(int A, int B)", "",
       "gives it `C`"},
      {"input: raw", "int f(int A)", "", "needs an input format"},
      {wide + "\ncases: {count: 1..2}", "int f(long A)", "", "cannot have `cases`"},
      {wide + "\ninteractor: {file: a.py}", "int f(long A)", "", "cannot have `interactor`"},
      {std::string(park_input) + "\nsamples: [{input: '[\"S\"], []', output: '[1, x]'}]", park_signature, "",
       "expected a result of type int[]"},
  };
  for (const Row& row : rows)
    EXPECT_THAT(fault_of([&] { function_spec(row.input, row.signature, row.more); }), HasSubstr(row.fault));
}

TEST(Function, ReadsACallInEachForm) {
  const Spec spec = function_spec(park_input, park_signature);
  for (const char* call : {
           R"(["SO","OO"], ["E 1"])",
           "[\"SO\",\n \"OO\",]\n[\"E  1\"]\n",
           "[\"SO\", \"OO\"]\t[\"E 1\"]",
           R"(Input: routes = ["E 1"], park = ['SO', 'O\u004f'])",
           R"(solution(park=["SO", "OO"], routes=["E 1"]))",
           R"(vector<string> park = {"SO", "OO"}; solution(park, {"E 1"});)",
           R"(new Solution().solution(new String[] {"SO", "OO"}, List.of("E 1")))",
       }) {
    EXPECT_EQ(read_input(spec, call, "in").text, "2 2 1\nSO\nOO\nE 1\n") << call;
  }
  const Spec numbers = function_spec("vars: {a: -9..9, b: 0..9}\ninput: [line: a b]", "int f(int a, long b)");
  for (const char* call : {"-1 2", "-1, 2L", "-1\n2", "b = 2, a = -1"})
    EXPECT_EQ(read_input(numbers, call, "in").text, "-1 2\n") << call;
}

TEST(Function, LocatesTheFaultOfACall) {
  const Spec park = function_spec(park_input, park_signature);
  const Spec puddles = function_spec(puddles_input, "int f(int[][] puddles, int m, int[] home, int[] school)",
                                     ", sparse: grid");
  const auto expect = [](const Spec& spec, const std::string& call, const std::string& fault) {
    EXPECT_THAT(fault_of([&] { read_input(spec, call, "in"); }), testing::StartsWith(fault)) << call;
  };
  expect(park, R"(["SO", "O?"], [])", "in:1:10: \"?\" is not a cell");
  expect(park, R"(["SO", "O한"], [])", "in:1:10: \"한\" is not a cell");
  expect(park, R"(["SO", "O "], [])", "in:1:10: \" \" is not a valid value here");
  expect(park, "[\"SO\",\n \"O\"], []", "in:2:2: the length of this is 1, but it must be W, which is 2");
  expect(park, R"(["SO"], ["E 1", "E 10"])", "in:1:20: n is 10, but must be 1..9");
  expect(park, R"(["SO"], ["E"])", "in:1:10: the number of values in an item of routes must be 2");
  expect(park, R"(["SOOOOOOOOO"], [])", "in:1:2: W is 10, but must be 1..9");
  expect(park, R"([], [])", "in:1:1: this is empty");
  expect(park, R"(["S"])", "in:1:6: the argument `routes` is missing");
  expect(park, R"(["S"], [], [])", "in:1:12: this argument is extra");
  expect(park, R"(["S" "O"], [])", "in:1:6: expected a comma or `]`");
  expect(park, R"([["S"]], [])", "in:1:2: expected a string in quotes");
  expect(park, R"(["S], [])", "in:1:2: this string has no closing quote");
  expect(park, R"(["S", )", "in:1:7: the input ends where");
  expect(park, R"(parks = ["S"])", R"(in:1:1: the function has no parameter "parks"; did you mean "park"?)");
  expect(park, R"(park = ["S"], park = ["S"])", "in:1:15: the argument `park` is given twice");
  expect(park, "1 1 0\n?\n", "in:2:1: \"?\" is not a cell");
  expect(puddles, "[[0, 2]], 2, [1, 1], [2, 1]", "in:1:6: this cell is 2, but must be 0..1");
  expect(puddles, "[[0, 1]], 3, [1, 1], [2, 1]",
         "in:1:2: the length of this is 2, but it must be m, which is 3");
  expect(puddles, "[[0, 1]], 2, [3, 1], [2, 1]", "in:1:15: home is outside the grid");
  expect(puddles, "[[0, 1]], 2, [1, 1], [1, 1]", "in:1:23: this coordinate is 1, but must be 2");
  expect(puddles, "[[0, 1.5]], 2", "in:1:6: expected a whole number");
}

TEST(Function, ASampleShowsEachRowOfAGridOnItsOwnLine) {
  const std::string sample = R"(samples: [{input: '["SO", "OX"], ["E 1", "S 1"]', output: "1 2\n3"}])";
  const Spec spec = function_spec(park_input + ("\n" + sample), "int[][] f(string[] park, string[] routes)");
  EXPECT_EQ(sample_arguments(spec, spec.samples.at(0)),
            "park = [\"SO\",\n        \"OX\"]\nroutes = [\"E 1\", \"S 1\"]\n");
  EXPECT_EQ(sample_result(spec, spec.samples.at(0)), "[[1, 2],\n [3]]");
}

TEST(Function, DescribesItsParametersAndResult) {
  const Spec spec = function_spec(park_input, park_signature, ", any_order: true");
  const std::string text = describe_parameters(spec, Locale::en);
  EXPECT_THAT(text, HasSubstr("- `park` (`string[]`): H rows, each a string of W characters\n  - `S`: "));
  EXPECT_THAT(text, HasSubstr("- `routes` (`string[]`): K items, each `\"op n\"`\n"));
  EXPECT_EQ(describe_result(spec, Locale::en),
            "The function returns a value of type `int[]`. Its items may be in any order.\n");
  EXPECT_THAT(
      describe_parameters(function_spec(puddles_input, "int f(int m, int n, int[][] puddles, int[] home)"),
                          Locale::en),
      HasSubstr("as `[x, y]` (column, row)"));
}

}  // namespace judge

#include "explain/locations/index_origin.hpp"

#include <string>

#include <gmock/gmock.h>

namespace judge {
namespace {

// The lines and their messages, for a fault on the last line of the source and a grid of 2 rows and 3
// columns.
std::string origin_in(Grammar grammar, const std::string& source, BadIndex index,
                      std::int64_t input_size = 6) {
  const Case input{{{"N", 2}, {"M", 3}}, Grid<Cell>({2, 3}), {}};
  const int line = static_cast<int>(std::ranges::count(source, '\n')) + 1;
  const FaultReport fault{{line, FaultLocation::Kind::crash, message("fault.outside")}, index};
  std::string said;
  for (const FaultLocation& each :
       with_origin_of_index(fault, *SyntaxTree::parse(grammar, source), {&input, input_size}))
    said += std::to_string(each.line) + " " + each.what.in(Locale::en) + "\n";
  return said;
}

using testing::HasSubstr;
using testing::StartsWith;

}  // namespace

TEST(IndexOrigin, AConstantSizeIsBlamedOnlyIfTheInputIsAsLarge) {
  const std::string source = "#define MAX 100\nint a[MAX + 1][4];\nint f(int r) { return a[r][0]; }";
  EXPECT_THAT(
      origin_in(Grammar::c, source, {101, 101}, 500),
      testing::AllOf(
          StartsWith("1 This line makes the size of the array a only 101, and line 3 needs index 101"),
          HasSubstr("\n3 ")));
  EXPECT_THAT(origin_in(Grammar::c, source, {101, 101}, 6), StartsWith("3 "));
  EXPECT_THAT(origin_in(Grammar::c, source, {-1, 101}, 500), StartsWith("3 "));
  EXPECT_THAT(origin_in(Grammar::c, source, {4, 4}, 500), StartsWith("3 "));
}

TEST(IndexOrigin, FindsAnArrayThatIsNarrowerThanTheGridInEachLanguage) {
  const std::vector<std::pair<Grammar, std::string>> sources{
      {Grammar::python, "n, m = map(int, input().split())\na = [[0] * n for _ in range(n)]\na[r][c] = 1"},
      {Grammar::java, "class A { int n, m; int[][] a; void f() {\na = new int[n][n];\na[r][c] = 1; } }"},
      {Grammar::cpp, "int n, m; int main() {\nvector<vector<int>> a(n, vector<int>(n));\na[r][c] = 1; }"},
      {Grammar::cpp,
       "int n, m; vector<vector<int>> a; int main() {\na.assign(n, vector<int>(n, 0));\na[r][c] = 1; }"},
      {Grammar::c, "int n, m; int main() {\nint a[n][n];\na[r][c] = 1; }"}};
  for (const auto& [grammar, source] : sources) {
    // Both sizes are 2 and the grid has 2 rows, so only the columns are too few.
    EXPECT_THAT(
        origin_in(grammar, source, {2, 2}),
        StartsWith("2 This line makes each row of the array a only 2 long, but the grid has 3 columns.\n3 "))
        << source;
  }
}

TEST(IndexOrigin, FindsTheTestThatLetTheIndexThrough) {
  const std::string start =
      "def inside(a, b):\n  if b < 0: return False\n  return a < n and b <= m\ndef f(r, c):\n";
  EXPECT_THAT(origin_in(Grammar::python, start + "  if inside(r, c) and g[0][c]: pass", {3, 3}),
              StartsWith("3 This test lets index 3 through, and line 5 then uses it"));
  EXPECT_THAT(origin_in(Grammar::python, start + "  if not inside(r, c): return\n  g[0][c] = 1", {-4, 3}),
              StartsWith("2 This test"));
  // The test comes too late, does not leave, or is of an earlier value.
  for (const std::string end :
       {"  if g[0][c] and inside(r, c): pass", "  if inside(r, c): pass\n  g[0][c] = 1",
        "  if not inside(r, c): return\n  c += 1\n  g[0][c] = 1"})
    EXPECT_THAT(origin_in(Grammar::python, start + end, {3, 3}), testing::Not(HasSubstr("This test"))) << end;
}

TEST(IndexOrigin, TheSizeOrTheColumnTellsTwoLoopsApart) {
  const auto with = [](const std::string& array) {
    return "int n, m; void f(" + array +
           ") {\nfor (int r = 0; r <= n; r++)\nfor (int c = 0; c <= m; c++)\na[r][c] = 1; }";
  };
  EXPECT_THAT(origin_in(Grammar::c, with("int a[n][m]"), {3, 3}), StartsWith("3 This loop"));
  EXPECT_THAT(origin_in(Grammar::c, with("int a[n][m]"), {2, 2}), StartsWith("2 This loop"));
  EXPECT_THAT(origin_in(Grammar::c, with("int** a"), {2, 2}), StartsWith("4 "));
  EXPECT_THAT(origin_in(Grammar::c, with("int** a"), {2, 2, 4}),
              testing::AllOf(StartsWith("2 This loop"), HasSubstr("That index is the r in a[r][c].")));
}

TEST(IndexOrigin, AnIndexWithAnOffsetIsSuspectedFirst) {
  const std::string loops =
      "int a[20][20]; void f() {\nfor (int r = 0; r < n; r++)\nfor (int c = 0; c < n; c++)\n";
  EXPECT_THAT(origin_in(Grammar::c, loops + "a[r][c + 2] = 1; }", {20, 20}), StartsWith("3 This loop"));
  EXPECT_THAT(origin_in(Grammar::c, loops + "a[r + c][r + c] = 1; }", {20, 20}, 400), StartsWith("4 "));
}

TEST(IndexOrigin, GivesASizeThatTheReportLacks) {
  EXPECT_THAT(origin_in(Grammar::c, "void f(int k) { int a[k + 1];\na[7] = 1; }", {7, std::nullopt, 2}),
              StartsWith("2 This line uses index 7, but the size is k+1."));
  const BadIndex from_address{.value = 4, .size = 4, .is_from_address = true};
  EXPECT_THAT(origin_in(Grammar::c, "void f() { p[k] = 1; }", from_address),
              HasSubstr("index 4, but the size is 4"));
  EXPECT_THAT(origin_in(Grammar::c, "void f() { p[k].row = 1; }", from_address),
              HasSubstr("outside an array"));
}

TEST(IndexOrigin, SurvivesASizeThatIsDefinedByItself) {
  EXPECT_THAT(origin_in(Grammar::c, "#define K K+K\nint a[K]; void f() {\na[k] = 1; }", {20, 20}, 99),
              StartsWith("3 "));
}

}  // namespace judge

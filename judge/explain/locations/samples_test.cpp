#include "explain/locations/samples.hpp"

#include <string>

#include <gmock/gmock.h>

namespace judge {
namespace {

constexpr std::string_view sampled_source = R"(def visit(r):
  if inside(r):
    visit(r + 1)
    visit(r - 1)
for start in starts:
  while todo:
    for step in steps:
      todo.append(step)
    print(todo)
)";

std::vector<std::string> slow_lines_of(const std::vector<std::pair<int, StackSample>>& counted,
                                       bool is_small) {
  std::vector<StackSample> samples;
  for (const auto& [count, lines] : counted)
    samples.insert(samples.end(), static_cast<std::size_t>(count), lines);
  const auto tree = SyntaxTree::parse(Grammar::python, std::string(sampled_source));
  std::vector<std::string> said;
  for (const FaultLocation& each : slow_lines(samples, tree.get(), is_small))
    said.push_back(std::to_string(each.line) + " " + each.what.in(Locale::en));
  return said;
}

using testing::ElementsAre;
using testing::StartsWith;

}  // namespace

TEST(Samples, OnlyWholeSamplesOfRealLinesAreRead) {
  std::string log = "#sample 99 -1\nthe solution's own text 3\n";
  for (int i = 0; i < 12; ++i) log += "\n#sample 4 x 0 9\n";
  EXPECT_EQ(read_samples(log + "#sample 1", 9, false), std::vector<StackSample>(12, {4, 9}));
  EXPECT_EQ(read_samples(log, 9, true).size(), 8U);
  EXPECT_THAT(read_samples("#sample 4\n", 9, false), testing::IsEmpty());
}

TEST(Samples, TheSlowestLinesComeFirstWithTheirShares) {
  EXPECT_THAT(slow_lines_of({{24, {8}}, {67, {9}}, {9, {7}}}, false),
              ElementsAre(StartsWith("9 About 65%"), StartsWith("8 About 20%")));
  EXPECT_THAT(slow_lines_of({}, true), testing::IsEmpty());
}

TEST(Samples, OnASmallInputItIsTheLoopThatDoesNotCountItsRounds) {
  EXPECT_THAT(slow_lines_of({{100, {8}}}, true),
              ElementsAre(StartsWith("6 The program does not get out of this loop (lines 6 to 9)")));
}

TEST(Samples, TheRecursiveCallComesBeforeTheLinesUnderIt) {
  const StackSample deep{2, 4, 4, 3, 4, 8};
  EXPECT_THAT(slow_lines_of({{50, deep}}, true),
              ElementsAre(StartsWith("4 The function keeps calling itself")));
  EXPECT_THAT(slow_lines_of({{50, deep}}, false),
              ElementsAre(StartsWith("4 Nearly all the time"), StartsWith("2 About 100%")));
}

}  // namespace judge

#include "explain/locations/crash_lines.hpp"

#include <string>

#include <gmock/gmock.h>

namespace judge {
namespace {

std::vector<std::string> lines_for(Cause cause, const std::vector<int>& trace) {
  const auto tree = SyntaxTree::parse(
      Grammar::python,
      "def read():\n  return int(input())\nn = read()\nfor _ in range(n):\n  input()\n  todo.pop()\n");
  std::vector<std::string> said;
  for (const FaultLocation& each : crash_lines({"Error", trace.front(), cause, trace}, tree.get()))
    said.push_back(std::to_string(each.line) + " " + each.what.code());
  return said;
}

}  // namespace

TEST(CrashLines, AFullStackIsBlamedOnTheCallThatFillsIt) {
  EXPECT_THAT(lines_for(Cause::recursion_limit, {2, 8, 9, 9, 9, 20}),
              testing::ElementsAre("9 location.too_deep"));
  EXPECT_THAT(lines_for(Cause::recursion, {2, 8}), testing::ElementsAre("2 location.crash"));
  EXPECT_THAT(lines_for(Cause::index, {2, 9, 9, 9}), testing::ElementsAre("2 location.crash"));
}

TEST(CrashLines, TheCallerOfAReadingFunctionComesBeforeIt) {
  EXPECT_THAT(lines_for(Cause::parse, {2, 3}), testing::ElementsAre("3 location.reads", "2 location.crash"));
  EXPECT_THAT(lines_for(Cause::exhausted, {3}), testing::ElementsAre("3 location.crash"));
  EXPECT_THAT(lines_for(Cause::division, {2, 3}), testing::ElementsAre("2 location.crash"));
}

TEST(CrashLines, TheLoopThatRunsOutOfInputComesFirst) {
  EXPECT_THAT(lines_for(Cause::exhausted, {5}),
              testing::ElementsAre("4 location.reads_too_often", "5 location.crash"));
  EXPECT_THAT(lines_for(Cause::parse, {5}), testing::ElementsAre("5 location.crash"));
  EXPECT_THAT(lines_for(Cause::exhausted, {6}), testing::ElementsAre("6 location.crash"));
}

}  // namespace judge

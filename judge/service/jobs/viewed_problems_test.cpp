#include "service/jobs/viewed_problems.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

std::string take_all(ViewedProblems& viewed) {
  std::string ids;
  while (const std::optional<ProblemVersion> version = viewed.take()) ids += version->id;
  return ids;
}

}  // namespace

TEST(ViewedProblems, TheLatestComesFirstAndEachOnlyOnceInAWhile) {
  const ProblemVersion a{.id = "a", .version_id = 1};
  const ProblemVersion b{.id = "b", .version_id = 2};
  const ProblemVersion c{.id = "c", .version_id = 3};
  const ViewedProblems::Clock::time_point start;
  ViewedProblems viewed;
  for (const ProblemVersion& version : {a, b, c, a}) viewed.add(version, start);
  EXPECT_EQ(take_all(viewed), "acb");

  viewed.add(a, start + ViewedProblems::repeat_after / 2);
  viewed.add(b, start + ViewedProblems::repeat_after);
  EXPECT_EQ(take_all(viewed), "b");
}

}  // namespace judge

#include "toolchain/line_pattern.hpp"

#include <gmock/gmock.h>

namespace judge {

TEST(LinePattern, NeverSkipsALineThatMatches) {
  for (const auto& [pattern, line] : {std::pair("^ab?c", "ac"),
                                      {"ab*c", "ac"},
                                      {"ab{0,1}c", "ac"},
                                      {"one|^two", "two"},
                                      {"(one|two) more", "two more"},
                                      {R"(a\(|b)", "b"},
                                      {"a[(]|b", "b"},
                                      {"a[[:digit:](]|b", "b"},
                                      {R"(\d+ items)", "7 items"}})
    EXPECT_TRUE(LinePattern(pattern).search(line)) << pattern;
}

TEST(LinePattern, GivesTheFirstGroupAndSkipsTextWithoutItsStart) {
  const LinePattern pattern(R"(line (\d+)|^Error)");
  EXPECT_EQ(pattern.search("at line 14"), "14");
  EXPECT_EQ(pattern.search("Error"), "");
  EXPECT_EQ(pattern.search("an Error"), std::nullopt);
  EXPECT_FALSE(pattern.may_match_in("other\ntext"));
}

}  // namespace judge

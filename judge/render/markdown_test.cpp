#include "render/markdown.hpp"

#include <gtest/gtest.h>

namespace judge {

TEST(Markdown, WrapsByColumnsAndLeavesCodeBlocksAlone) {
  EXPECT_EQ(markdown_to_terminal(
                "## 입력\n가나다 라마바\n사아자 `x`\n\n- one two three four\n  1. a\n\n```\n  a   b\n```\n",
                {false, 14}),
            "입력\n가나다 라마바\n사아자 `x`\n\n- one two\n  three four\n  1. a\n\n  a   b\n");
}

TEST(Markdown, NeverPassesAnEscapeSequenceThrough) {
  EXPECT_EQ(markdown_to_terminal("a&#27;[2J `\x1b` [l](<\x1b>)\n\n    \x1b", {}).find('\x1b'),
            std::string::npos);
}

TEST(Markdown, SurvivesEndlessNesting) {
  EXPECT_LT(markdown_to_terminal(std::string(100'000, '>') + " deep", {}).size(), 100U);
}

TEST(Layout, TablesLineUpWhateverTheScriptOrColour) {
  const Screen colour{true, 80};
  EXPECT_EQ(table({{}, {"", true}}, {{"한글", "1"}, {colour.paint(Tone::bad, "ab"), "100"}}, colour),
            "한글    1\n\x1b[1;31mab\x1b[0m    100\n");
  EXPECT_EQ(excerpt("가나다라\r\nb\nc\n", 2, 6), (std::vector<std::string>{"가나…", "b", "…"}));
}

}  // namespace judge

#include "problem/comparison.hpp"

#include <random>

#include <gtest/gtest.h>

namespace judge {
namespace {

std::string compared(const Comparison& comparison, std::string_view answer, std::string_view output) {
  return find_difference(comparison, answer, output).value_or(to_message("same")).in(Locale::en);
}

}  // namespace

TEST(Comparison, TokensIgnoreSpacingAndNothingElse) {
  EXPECT_EQ(compared({}, "1 2\nYes\n", "\r\n1\t2  Yes \r\n\r\n"), "same");
  EXPECT_EQ(compared({}, "1\nYes\n", "1\n\nyes"), "Line 3 of the output: expected \"Yes\", found \"yes\".");
  EXPECT_EQ(compared({}, "16\n", "0x10"), "Line 1 of the output: expected \"16\", found \"0x10\".");
  EXPECT_EQ(compared({}, "1 2\n", "1"), "The output ends too early: \"2\" should come next.");
  EXPECT_EQ(compared({}, "1\n", "1\n2"),
            "Line 2 of the output: it should have ended, but continues with \"2\".");
  EXPECT_EQ(compared({}, std::string(50, 'a') + "bc", std::string(50, 'a') + "z"),
            "Line 1 of the output, from column 51: expected \"bc\", found \"z\".");
}

// Long outputs are compared a block at a time, so the fault is put at every place round a block's end.
TEST(Comparison, AFaultInALongOutputIsFoundWhereItIs) {
  std::mt19937 random(1);
  for (const std::size_t longest : {1U, 7U, 9000U}) {
    std::vector<std::string> words;
    for (std::size_t size = 0; size < 20'000; size += words.back().size() + 1)
      words.emplace_back(1 + random() % longest, static_cast<char>('a' + random() % 3));
    const auto spaced = [&](const std::vector<std::string>& list, std::string_view gap) {
      std::string text;
      for (const std::string& word : list) text.append(random() % 3, ' ').append(word).append(gap);
      return text;
    };
    const std::string answer = spaced(words, " ");
    EXPECT_EQ(compared({}, answer, spaced(words, "\r\n")), "same");
    std::size_t place = 0;
    for (std::size_t at = 0; at < words.size(); place += words[at++].size() + 1) {
      if ((place + 20) % 4096 > 40 && words[at].size() < 40) continue;
      std::vector<std::string> longer = words;
      longer[at] += 'a';
      const std::string said = compared({}, answer, spaced(longer, "\r\n"));
      EXPECT_EQ(said.substr(0, said.find_first_of(":,")),
                "Line " + std::to_string(at + 1) + " of the output");
      const std::vector<std::string> fewer(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(at));
      EXPECT_NE(compared({}, answer, spaced(fewer, "\n")), "same");
      EXPECT_NE(compared({}, spaced(fewer, "\n"), answer), "same");
    }
  }
}

TEST(Comparison, LinesKeepTheirInnerSpacing) {
  const Comparison lines{Comparison::Rule::lines, 0};
  EXPECT_EQ(compared(lines, "a b\n\nc\n", "a b \r\n\r\nc\n\n"), "same");
  for (const char* output : {"a  b\n\nc", " a b\n\nc", "a b\nc", "a\nb\n\nc"})
    EXPECT_NE(compared(lines, "a b\n\nc\n", output), "same") << output;
}

TEST(Comparison, EachToleranceCanBeGivenAlone) {
  EXPECT_EQ(compared({Comparison::Rule::tolerance, 0.5, 0}, "1000 0", "1000.4 0.4"), "same");
  EXPECT_NE(compared({Comparison::Rule::tolerance, 0.5, 0}, "1000", "1001"), "same");
  EXPECT_EQ(compared({Comparison::Rule::tolerance, 0, 0.5}, "1000", "1400"), "same");
  EXPECT_NE(compared({Comparison::Rule::tolerance, 0, 0.5}, "0", "0.4"), "same");
}

TEST(Comparison, CaseCanBeIgnoredAndSpacesCanCount) {
  EXPECT_EQ(compared({.ignores_case = true}, "Yes", "yES"), "same");
  EXPECT_NE(compared({.ignores_case = true}, "Yes", "yet"), "same");
  const Comparison strict{.ignores_case = true, .exact_spaces = true};
  EXPECT_EQ(compared(strict, "a b\nc\n", "A b\nc\n"), "same");
  for (const char* output : {"a  b\nc\n", "a b c\n", "a b\nc", " a b\nc\n", "a b\nc\n\n", "a b\nd\n"})
    EXPECT_NE(compared(strict, "a b\nc\n", output), "same") << output;
}

TEST(Comparison, ToleranceIsAbsoluteOrRelativeAndOnlyForFiniteDecimals) {
  const Comparison close{Comparison::Rule::tolerance, 1e-6, 1e-6};
  for (const auto& [answer, output] : {std::pair{"1.5", "1.5000009"},
                                       {"1.5", "+15e-1"},
                                       {"0", "-0.0000009"},
                                       {"2000000", "2000001.9"},
                                       {"-1", "-1.0"},
                                       {"x", "x"}}) {
    EXPECT_EQ(compared(close, answer, output), "same") << output;
  }
  for (const auto& [answer, output] : {std::pair{"1.5", "1.500002"},
                                       {"1.5", "nan"},
                                       {"inf", "0"},
                                       {"1.5", "inf"},
                                       {"16", "0x10"},
                                       {"1.5", "1.5x"},
                                       {"1.5", "1,5"},
                                       {"1", "1e999"}}) {
    EXPECT_NE(compared(close, answer, output), "same") << output;
  }
}

}  // namespace judge

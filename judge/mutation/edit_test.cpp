#include "mutation/edit.hpp"

#include <random>

#include <gmock/gmock.h>

namespace judge {

using testing::ElementsAre;

TEST(LineEdits, AnInsertedLineGoesWithTheLineBesideIt) {
  const std::vector<Replacement> after{{2, 3, "b\nnew"}};
  EXPECT_THAT(line_edits("a\nb\nc\n", after), ElementsAre(LineEdit{2, "b", "b\nnew"}));
  const std::vector<Replacement> before{{2, 5, "new\nb\nc"}};
  EXPECT_THAT(line_edits("a\nb\nc\n", before), ElementsAre(LineEdit{2, "b", "new\nb"}));
}

TEST(LineEdits, ADeletedLineBecomesEmptyAndTheOthersKeepTheirNumbers) {
  const std::vector<Replacement> removal{{4, 5, ""}};
  EXPECT_THAT(line_edits("a\n  b\nc", removal), ElementsAre(LineEdit{2, "  b", ""}));
}

TEST(LineEdits, TwoReplacementsOnOneLineAreOneEdit) {
  const std::vector<Replacement> both{{0, 1, "m"}, {2, 3, "n"}, {4, 5, "y"}};
  EXPECT_THAT(line_edits("n,m\nx", both), ElementsAre(LineEdit{1, "n,m", "m,n"}, LineEdit{2, "x", "y"}));
}

TEST(LineEdits, GiveTheSameCodeAsTheReplacements) {
  std::mt19937 random(1);
  const auto text_of = [&](std::size_t size) {
    std::string text;
    while (text.size() < size) text += "abc\n"[random() % 4];
    return text;
  };
  const auto without_empty_lines = [](std::string text) {
    text = "\n" + text + "\n";
    const auto repeats =
        std::ranges::unique(text, [](char one, char next) { return one == '\n' && next == '\n'; });
    text.erase(repeats.begin(), repeats.end());
    return text;
  };
  for (int round = 0; round < 3000; ++round) {
    const std::string text = text_of(20);
    const std::size_t first = random() % 8;
    const std::size_t second = 12 + random() % 4;
    const std::vector<Replacement> changes{{first, first + random() % 5, text_of(random() % 5)},
                                           {second, second + random() % 5, text_of(random() % 5)}};
    ASSERT_EQ(without_empty_lines(apply_line_edits(text, line_edits(text, changes))),
              without_empty_lines(apply_replacements(text, changes)))
        << text;
  }
}

TEST(Edits, ThatOverlapCannotBeCombined) {
  const auto combine = [](Replacement one, Replacement other) {
    return combine_edits(std::vector<Edit>{{{std::move(one)}, {}}, {{std::move(other)}, {}}});
  };
  EXPECT_FALSE(combine({0, 3, "a"}, {2, 4, "b"}));
  EXPECT_EQ(combine({3, 4, "b"}, {0, 3, "a"}), std::vector<Replacement>({{0, 3, "a"}, {3, 4, "b"}}));
}

}  // namespace judge

#include "render/source_view.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

using testing::ElementsAre;

std::vector<std::string> drawn_change(std::string_view before, std::string_view after) {
  std::vector<std::string> drawn;
  for (const ChangeRow& row : rows_of_change(7, before, after)) {
    std::string& text =
        drawn.emplace_back(" -+"[static_cast<int>(row.kind)] + std::to_string(row.line) + " ");
    for (const RowPart& part : row.parts) text += part.is_changed ? "«" + part.text + "»" : part.text;
  }
  return drawn;
}

std::vector<std::string> drawn_rows(std::string_view source, const std::set<int>& marked) {
  std::vector<std::string> drawn;
  for (const SourceRow& row : rows_around(source, marked, 1)) {
    if (row.follows_gap) drawn.emplace_back("gap");
    drawn.push_back(std::to_string(row.line) + (row.is_marked ? ">" : " ") + row.text);
  }
  return drawn;
}

std::vector<std::string> drawn_difference(std::string_view before, std::string_view after) {
  std::vector<std::string> drawn;
  for (const auto& [row, new_line, follows_gap] : rows_of_difference(before, after, 1)) {
    if (follows_gap) drawn.emplace_back("gap");
    std::string& text = drawn.emplace_back(std::to_string(row.line) + " " + std::to_string(new_line) + " ");
    for (const RowPart& part : row.parts) text += part.is_changed ? "«" + part.text + "»" : part.text;
  }
  return drawn;
}

TEST(SourceView, ADifferenceHasBothLineNumbersAndLeavesOutWhatIsFarFromAChange) {
  EXPECT_THAT(drawn_difference("a\nb\n", "a\nb"), ElementsAre());
  EXPECT_THAT(drawn_difference("", "a\n"), ElementsAre("0 1 a"));
  EXPECT_THAT(drawn_difference("a\nb\nc\n", "b\nc\nd\n"), ElementsAre("1 0 a", "2 1 b", "3 2 c", "0 3 d"));
  EXPECT_THAT(drawn_difference("a\nb\nif r < n\nc\nd\ne\nf\n", "a\nb\nif r <= n\nc\nd\ne\n"),
              ElementsAre("2 2 b", "3 0 if r «<» n", "0 3 if r «<=» n", "4 4 c", "gap", "6 6 e", "7 0 f"));
}

TEST(SourceView, AChangeMarksWholeWordsAndOperators) {
  EXPECT_THAT(drawn_change("    if col < rows:", "    if col < cols:"),
              ElementsAre("-7 if col < «rows»:", "+7 if col < «cols»:"));
  EXPECT_THAT(drawn_change("a>b", "a>=b"), ElementsAre("-7 a«>»b", "+7 a«>=»b"));
  EXPECT_THAT(drawn_change("값[행]", "값[열]"), ElementsAre("-7 값[«행»]", "+7 값[«열»]"));
}

TEST(SourceView, TwoChangesOnOneLineAreMarkedSeparately) {
  EXPECT_THAT(drawn_change("seen[c][r]", "seen[r][c]"),
              ElementsAre("-7 seen[«c»][«r»]", "+7 seen[«r»][«c»]"));
  EXPECT_THAT(drawn_change("r == n and c == m:", "r == n - 1 and c == m - 1:"),
              ElementsAre("-7 r == n and c == m:", "+7 r == n «- 1» and c == m «- 1»:"));
}

TEST(SourceView, LinesCanBeInsertedRemovedAndIndented) {
  EXPECT_THAT(drawn_change("  go(r)", "  seen[r] = 1\n  go(r)"), ElementsAre("+0 seen[r] = 1", " 7 go(r)"));
  EXPECT_THAT(drawn_change("go(r)", "go(c)\nstop()"), ElementsAre("-7 go(«r»)", "+7 go(«c»)", "+0 stop()"));
  EXPECT_THAT(drawn_change("  go(r)", ""), ElementsAre("-7 go(r)"));
  EXPECT_THAT(drawn_change("    go(r)", "  go(r)"), ElementsAre("-7 «  »go(r)", "+7 go(r)"));
}

TEST(SourceView, AVeryLongLineIsShortenedAwayFromItsChange) {
  std::string terms;
  for (int i = 0; i < 20'000; ++i) terms += "a+";
  const std::vector<std::string> drawn = drawn_change(terms + "n;" + terms, terms + "m;" + terms);
  EXPECT_THAT(drawn.at(1), testing::HasSubstr("a+«m»;a+"));
  EXPECT_LT(drawn.at(1).size(), 400);
}

TEST(SourceView, MarkedLinesShareTheirContextAndLoseTheirCommonIndentation) {
  const std::string source = "a\n  b\n    c\n  d\n  e\n  f\n\n  h\n  i\n";
  EXPECT_THAT(drawn_rows(source, {3, 4}), ElementsAre("2 b", "3>  c", "4>d", "5 e"));
  EXPECT_THAT(drawn_rows(source, {1, 8}), ElementsAre("1>a", "2   b", "gap", "8>  h", "9   i"));
  EXPECT_THAT(drawn_rows(source, {0, 10}), testing::IsEmpty());
}

}  // namespace
}  // namespace judge

#include "render/pictures/item_marks.hpp"

#include <gmock/gmock.h>

#include "render/pictures/svg.hpp"
#include "render/pictures/terminal_picture.hpp"
#include "render/pictures/thumbnail.hpp"
#include "support/plain_specs.hpp"

namespace judge {
namespace {

using testing::HasSubstr;

constexpr const char* covered = R"(
vars: {R: 1..500, C: 1..500, K: 0..100000}
input:
  - line: R C K
  - board: {rows: R, cols: C}
  - list: {name: sheets, count: K, each: a b c d, fields: {a: 1..R, b: 1..C, c: a..R, d: b..C},
           at: {row: a..c, col: b..d, base: 1}})";

Picture input_picture(const Spec& spec, const std::string& input) {
  return picture_of(spec, read_input(spec, input, "in").instance.cases[0], {}, {});
}

std::string input_on_terminal(const std::string& yaml, const std::string& input) {
  return pictures_to_terminal({input_picture(plain_spec(yaml), input)}, {false, 80}, Locale::en, "");
}

}  // namespace

TEST(InputPicture, ShowsItemsAndPointsWithTheirHeadings) {
  EXPECT_EQ(input_on_terminal(R"(
vars: {d: [N, E]}
input:
  - line: d
  - grid: {rows: 1, cols: 3, separator: " ", values: 0..9}
  - list: {name: fish, count: 2, each: c h, fields: {c: 0..2, h: 1..2}, at: {row: 0, col: c, heading: {h: [left, down]}}}
points: {robot: {row: 0, col: 0, heading: {d: [up, right]}}})",
                              "E\n7 8 9\n2 1\n1 2\n"),
            "the grid\n"
            "    0      1      2\n"
            "  ┌─────────────────────┐\n"
            "0 │ 7R→    8:f2↓  9:f1← │\n"
            "  └─────────────────────┘\n"
            "f1–f2 = the fish; R = the robot\n");
}

TEST(InputPicture, NumbersOverlappingRectangles) {
  EXPECT_THAT(input_on_terminal(covered, "2 3 2\n1 1 1 2\n1 2 2 2\n"),
              HasSubstr("1 │  1  12   · │\n2 │  ·   2   · │\n"));
}

TEST(InputPicture, DrawsOnlyTheStartOfALongList) {
  std::string input = "500 500 10000\n";
  for (int i = 0; i < 10'000; ++i) input.append(std::to_string(i % 500 + 1)).append(" 7 500 500\n");
  const Spec spec = plain_spec(covered);
  const Picture picture = input_picture(spec, input);
  EXPECT_EQ(picture.panels[0].areas.at(0).rectangles.size(), 8);
  EXPECT_THAT(figures_of({picture}, Locale::en).remarks,
              testing::Contains("Of the sheets, the first 8 of 10000 are drawn."));
  EXPECT_LE(thumbnail_of(*spec.format, picture, ThumbnailSize::small).pixels.cols, 256);
}

TEST(InputPicture, HasAPanelForEachGridAndNoPadding) {
  const std::string yaml = R"(
input:
  - grid: {name: rows, rows: 2, cols: 2, row_length: 1..2, separator: "", cells: a..z}
  - grid: {name: stamps, count: 2, rows: 1..2, cols: 1..2, separator: " ", values: 0..9}
legend: {stamps: stamp})";
  const std::string input = "b\nca\n1 1\n5\n1 2\n6 7\n";
  EXPECT_EQ(input_on_terminal(yaml, input),
            "the grid rows   stamp #1 of 2   stamp #2 of 2\n"
            "    0  1            0               0  1\n"
            "  ┌──────┐        ┌───┐           ┌──────┐\n"
            "0 │ b    │      0 │ 5 │         0 │ 6  7 │\n"
            "1 │ c  a │        └───┘           └──────┘\n"
            "  └──────┘\n");
  const Spec spec = plain_spec(yaml);
  EXPECT_EQ(
      thumbnail_of(*spec.format, input_picture(spec, input), ThumbnailSize::small).notes.at(0).in(Locale::en),
      "From left to right: the grid rows, stamp #1 of 2, stamp #2 of 2.");
}

TEST(InputPicture, IsEmptyIfThereIsNoGrid) {
  EXPECT_EQ(input_on_terminal("vars: {N: 1..9}\ninput: [line: N]", "3\n"), "");
}

}  // namespace judge

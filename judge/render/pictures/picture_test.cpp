#include "render/pictures/picture.hpp"

#include <gmock/gmock.h>

#include "base/text/text.hpp"
#include "render/pictures/svg.hpp"
#include "render/pictures/terminal_picture.hpp"
#include "support/plain_specs.hpp"

namespace judge {
namespace {

Picture walled_picture(Shape shape, std::string_view drawing) {
  Panel panel{to_message("title"), Grid<Cell>(shape), {{0, {"."}}, {1, {"#", true}}}};
  panel.cells[Point{0, 1}] = 1;
  panel.overlay = read_overlay(drawing, shape);
  return {{}, {panel}};
}

std::string on_terminal(const Picture& picture, std::size_t width = 80, bool colour = false) {
  return pictures_to_terminal({picture}, {colour, width}, Locale::en, "");
}

}  // namespace

TEST(Picture, SaysEverythingWithoutColour) {
  const Picture picture = walled_picture(
      {2, 3},
      "step 0 0 0\nstep 1 1 0\nstep 12 1 1\nroute 0 0\nroute 1 0\nroute 1 1\nmark 1 1\nsays en Go.\n");
  EXPECT_EQ(on_terminal(picture),
            "title\n"
            "     0    1    2\n"
            "  ┌───────────────┐\n"
            "0 │  0↓ █████  ·  │\n"
            "1 │  1→ [12●]  ·  │\n"
            "  └───────────────┘\n"
            "Go.\n");
}

TEST(Picture, AWallIsNotWrittenAsANumberAmongDistances) {
  Picture picture = walled_picture({1, 3}, "step 7 0 0\nmark 0 1\n");
  picture.panels[0].styles[1].text = "5";
  const auto svg = [&] { return document_to_svg({.pictures = {picture}}, Locale::en); };
  EXPECT_THAT(on_terminal(picture), testing::HasSubstr(" 7 [█] · "));
  EXPECT_THAT(svg(), testing::AllOf(testing::HasSubstr(">7<"), testing::Not(testing::HasSubstr(">5<"))));
  picture.panels[0].overlay = {};
  EXPECT_THAT(svg(), testing::HasSubstr(">5<"));
}

TEST(Picture, TheKeyIsTranslatedWhereTheSpecHasNoLegend) {
  const Spec spec = plain_spec(R"(
input: [grid: {rows: 1, cols: 5, separator: "", cells: {"0": free, "1": wall, W: water, K: key, H: hay_bale}}]
legend: {key: {en: a card, ko: 카드}})");
  const Case test_case = read_input(spec, "01WKH\n", "in").instance.cases[0];
  const auto key = [&](Locale locale) {
    return paragraphs_under({picture_of(spec, test_case, CellSet::only(1), {})}, {}, locale).at(0);
  };
  EXPECT_EQ(key(Locale::en), "0 = an open cell; █ (1) = a wall; W = water; K = a card; H = hay bale");
  EXPECT_EQ(key(Locale::ko), "0 = 빈 칸; █ (1) = 벽; W = 물; K = 카드; H = hay bale");
}

TEST(Picture, ADrawingThatMakesNoSenseIsPassedOver) {
  const Overlay overlay = read_overlay(
      "step 1 2 0\nstep -1 0 0\nroute 0 0 1\nroute 0 x\nmark 0 -1\nmark 1 1\nwhat 1 1\nstep 1 1\n", {2, 2});
  EXPECT_EQ(overlay.kind, Overlay::Kind::none);
  EXPECT_TRUE(overlay.route.empty());
  EXPECT_EQ(overlay.marks, std::vector<Point>({{1, 1}}));
}

TEST(Picture, AnyGridFitsTheScreenAndASmallFile) {
  for (const Shape shape :
       {Shape{1, 1000}, {1000, 2}, {1000, 1000}, {25, 25}, {100, 100, 100}, {2, 2, 100}}) {
    const Picture picture = walled_picture(shape, "step 5 0 0\nroute 0 0\n");
    for (const std::size_t width : {30U, 80U}) {
      const std::string text = on_terminal(picture, width, true);
      EXPECT_LT(split_lines(text).size(), 130) << to_text(shape);
      for (const std::string_view line : split_lines(text))
        ASSERT_LE(painted_width(line), width) << to_text(shape);
    }
    EXPECT_LT(document_to_svg({.pictures = {picture}}, Locale::en).size(), 100'000) << to_text(shape);
  }
}

TEST(Picture, WhatAProgramWroteStaysText) {
  Picture picture = walled_picture({1, 2}, "says en <script>\x1b[2J&\n");
  picture.panels[0].styles[0].text = "<b>\x1b";
  EXPECT_EQ(on_terminal(picture).find('\x1b'), std::string::npos);
  const std::string svg = document_to_svg(
      {to_message("\"><x>"), {}, {{to_message("out"), "</text>\xff"}}, {picture}}, Locale::en);
  EXPECT_THAT(svg, testing::AllOf(
                       testing::HasSubstr("&lt;script&gt;\\x1b[2J&amp;"), testing::HasSubstr("&lt;/text&gt;"),
                       testing::Not(testing::HasSubstr("<b>")), testing::Not(testing::HasSubstr("<x>"))));
  EXPECT_EQ(valid_utf8(svg), svg);
}

}  // namespace judge

#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gtest/gtest.h>

namespace gridjudge::testing {
namespace {

constexpr const char* variable = "GRIDJUDGE_DRAWING";

// The tests read the file while the drawing is still open, so they also show that each call flushes.
class DrawingFile : public ::testing::Test {
 protected:
  void SetUp() override { setenv(variable, path.c_str(), 1); }

  void TearDown() override {
    unsetenv(variable);
    std::filesystem::remove(path);
  }

  std::string written() const {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
  }

  void expect_no_drawing() const {
    Drawing drawing;
    EXPECT_FALSE(drawing);
    drawing.steps(Grid<int>({1, 1}));
    drawing.groups(Grid<int>({1, 1}));
    drawing.route({{0, 0}});
    drawing.mark({0, 0});
    drawing.frame();
    drawing.cell({0, 0}, 1);
    drawing.says("Nothing.", "없습니다.");
    EXPECT_FALSE(std::filesystem::exists(path));
  }

  const std::filesystem::path path = ::testing::TempDir() + "drawing-" + std::to_string(getpid());
};

TEST_F(DrawingFile, IsNotWantedWithoutTheVariable) {
  unsetenv(variable);
  expect_no_drawing();
}

TEST_F(DrawingFile, IsNotWantedIfItCannotBeOpened) {
  for (const std::filesystem::path& name : {std::filesystem::path(), path / "in-a-missing-folder"}) {
    setenv(variable, name.c_str(), 1);
    expect_no_drawing();
  }
}

TEST_F(DrawingFile, StartsEmpty) {
  std::ofstream(path) << "mark 0 0\n";
  const Drawing drawing;
  EXPECT_TRUE(drawing);
  EXPECT_EQ(written(), "");
}

TEST_F(DrawingFile, LeavesOutNegativeSteps) {
  Drawing drawing;
  drawing.steps(Grid<int>::from_cells({2, 3}, {0, -1, 12, 1, -7, -1}));
  EXPECT_EQ(written(), "step 0 0 0\nstep 12 0 2\nstep 1 1 0\n");
}

TEST_F(DrawingFile, WritesCountsAsSteps) {
  Drawing drawing;
  drawing.counts(Grid<std::uint64_t>::from_cells({1, 2}, {0, 5'000'000'000}));
  EXPECT_EQ(written(), "step 0 0 0\nstep 5000000000 0 1\n");
}

TEST_F(DrawingFile, NamesEveryLayerButTheFirst) {
  Drawing drawing;
  drawing.groups(Grid<int>::from_cells({1, 2, 2}, {0, -1, -1, 3}));
  drawing.mark({0, 0, 1});
  EXPECT_EQ(written(), "group 0 0 0\ngroup 3 0 1 1\nmark 0 0 1\n");
}

TEST_F(DrawingFile, ContinuesOneRoute) {
  Drawing drawing;
  drawing.route({{0, 1}, {2, 2}});
  drawing.route({});
  drawing.route({{0, 1}});
  EXPECT_EQ(written(), "route 0 1\nroute 2 2\nroute 0 1\n");
}

TEST_F(DrawingFile, KeepsEachCaptionOnOneLine) {
  Drawing drawing;
  drawing.says("One.\nmark 0 0", "하나입니다.\r둘입니다.");
  EXPECT_EQ(written(), "says en One. mark 0 0\nsays ko 하나입니다. 둘입니다.\n");
}

TEST_F(DrawingFile, WritesFramesWhenItIsDestroyed) {
  {
    Drawing drawing;
    drawing.cell({0, 1}, '@', Colour::red);
    drawing.frame();
    drawing.piece({0, 0}, "H", {0, 1});
    drawing.frame();
    drawing.restore({0, 1});
    drawing.highlight({0, 0}, {1, 2});
    drawing.item("turns", 3);
    drawing.caption("One.\nframe", "하나");
    drawing.inset("Die", "주사위", {{"", "2"}});
  }
  EXPECT_EQ(
      written(),
      "cell 0 1 0 red @\nframe 0\npiece 0 0 0 0 1 H\nframe 1\ncell 0 1 0 none \nhighlight 0 0 0 1 2\n"
      "item 3 turns\ncaption en One. frame\ncaption ko 하나\ntitle en Die\ntitle ko 주사위\ninset 0 1 2\n");
}

TEST_F(DrawingFile, KeepsOnlyTheLastFramesAndTheChangedCells) {
  {
    Drawing drawing;
    for (int step = 0; step < 10'000; ++step) {
      drawing.frame();
      drawing.cells(Grid<int>::from_cells({1, 2}, {7, step}));
    }
  }
  EXPECT_TRUE(
      written().starts_with("cell 0 0 0 none 7\ncell 0 1 0 none 9799\nframe 9800\ncell 0 1 0 none 9800\n"
                            "frame 9801\n"));
  EXPECT_TRUE(written().ends_with("frame 9999\ncell 0 1 0 none 9999\n"));
}

}  // namespace
}  // namespace gridjudge::testing

// Properties of editing and shrinking that hold for every shape of input, and what they do to particular
// ones.
#include "explain/search/shrinking/shrinker.hpp"

#include <set>

#include <gmock/gmock.h>

#include "explain/search/probes.hpp"
#include "explain/search/resizing.hpp"
#include "explain/search/short_lists.hpp"
#include "problem/input/parser.hpp"
#include "support/input_shapes.hpp"

namespace judge {
namespace {

using Fails = std::function<bool(const Instance&)>;

struct Editing {
  explicit Editing(const std::string& yaml) : problem(problem_with_program(yaml)) {}

  [[nodiscard]] Instance parsed(const std::string& text) const {
    return parse_instance(editor.format(), text, "in");
  }
  [[nodiscard]] std::string text_of(const Case& test_case) const {
    return editor.input_of(editor.alone(test_case)).text;
  }

  // The parser is the validator that users' inputs go through.
  void expect_round_trip(const Instance& instance) const {
    const std::string text = editor.input_of(instance).text;
    EXPECT_EQ(fault_of([&] { EXPECT_TRUE(parsed(text) == instance) << text; }), "no fault") << text;
  }

  Instance shrunk(const Instance& start, const Fails& fails) {
    return shrink(editor, start,
                  [&](std::size_t count, const Candidates& candidates) -> std::optional<std::size_t> {
                    for (std::size_t number = 0; number < count; ++number) {
                      const std::optional<Instance> candidate = candidates(number);
                      runs += candidate ? 1 : 0;
                      if (candidate && fails(*candidate)) return number;
                    }
                    return std::nullopt;
                  });
  }

  std::string shrunk_text(const std::string& text, const std::function<bool(const Case&)>& fails) {
    const auto any_fails = [&](const Instance& instance) {
      return std::ranges::any_of(instance.cases, fails);
    };
    return editor.input_of(shrunk(parsed(text), any_fails)).text;
  }

  Problem problem;
  InstanceEditor editor{problem};
  Sampler sampler{problem, editor};
  int runs = 0;
};

// Each index is left out, kept or kept twice.
std::vector<int> random_indexes(std::size_t count, Random& random) {
  std::vector<int> indexes;
  for (int index = 0; std::cmp_less(index, count); ++index) {
    const int roll = random.below(8);
    indexes.insert(indexes.end(), roll < 2 ? 0 : roll == 2 ? 2 : 1, index);
  }
  return indexes;
}

std::optional<Case> random_edit(const Editing& editing, const Case& test_case, Random& random) {
  const InstanceEditor& editor = editing.editor;
  const InputFormat& format = editor.format();
  const std::vector<GridId> grids = grids_of(test_case);
  const GridId id = grids[random.below(grids.size())];
  const Grid<Cell>& grid = grid_of(test_case, id);
  const Part part = format.parts[random.below(format.parts.size())];
  const int kind = random.below(4);
  if (kind == 0) return editing.sampler.mutate_case(test_case, random);
  if (kind == 1) return editor.with_plain_cells(test_case, {0, random.below(grid.size())}, id);
  if (kind == 2 && part.kind == Part::Kind::list)
    return editor.with_kept(test_case, part, random_indexes(test_case.lists[part.index].size(), random));
  if (kind == 2 && part.kind == Part::Kind::other_grid)
    return editor.with_kept(test_case, part,
                            random_indexes(test_case.other_grids[part.index].size(), random));
  if (kind == 2 && format.grid.row_length) return editor.with_row_length(test_case, 0, random.between(0, 20));
  KeptLines kept = all_lines(grid.shape());
  const std::size_t axis = random.below(std::size_t{2});
  const std::vector<int> lines = random_indexes(kept[axis].size(), random);
  for (const std::size_t tied : editor.tied_axes(axis, id)) kept[tied] = lines;
  return editor.with_lines(test_case, kept, id);
}

class EveryShape : public testing::TestWithParam<InputShape> {
 protected:
  Editing editing_{GetParam().yaml};
};

INSTANTIATE_TEST_SUITE_P(Editing, EveryShape, testing::ValuesIn(input_shapes),
                         [](const auto& shape) { return shape.param.name; });

TEST_P(EveryShape, AnEditIsRejectedOrReadsBackTheSame) {
  const InstanceEditor& editor = editing_.editor;
  Random random(1);
  int legal = 0;
  for (std::size_t number = 0; number < 20; ++number) {
    const Instance drawn = editing_.sampler.draw(number, extra_side_of(number)).value();
    editing_.expect_round_trip(drawn);
    Case test_case = drawn.cases[0];
    EXPECT_TRUE(editor.consistent(test_case) == test_case) << editing_.text_of(test_case);
    for (int step = 0; step < 15; ++step) {
      const std::optional<Case> edited = random_edit(editing_, test_case, random);
      if (!edited || !editor.is_legal(editor.alone(*edited))) continue;
      legal += *edited == test_case ? 0 : 1;
      test_case = *edited;
      editing_.expect_round_trip(editor.alone(test_case));
    }
  }
  EXPECT_GT(legal, 40);
}

TEST_P(EveryShape, ShrinkingEndsAndEveryStepIsLegalAndSimpler) {
  const InstanceEditor& editor = editing_.editor;
  Random random(2);
  for (std::size_t number = 0; number < 4; ++number) {
    Instance best = editing_.sampler.draw(number, 4).value();
    const Instance result = editing_.shrunk(Instance(best), [&](const Instance& candidate) {
      EXPECT_TRUE(editor.complexity_of(candidate) < editor.complexity_of(best));
      if (random.below(4) > 0) return false;
      editing_.expect_round_trip(best = candidate);
      return true;
    });
    EXPECT_TRUE(result == best);
  }
}

TEST_P(EveryShape, WhatAlwaysFailsShrinksToTheLeastSize) {
  const InstanceEditor& editor = editing_.editor;
  for (std::size_t number = 0; number < 3; ++number) {
    const Instance small =
        editing_.shrunk(editing_.sampler.draw(number, 8).value(), [](const Instance&) { return true; });
    EXPECT_EQ(own_size(editor.format(), small), editor.least_case_size()) << editor.input_of(small).text;
  }
}

TEST_P(EveryShape, ShortListsAndCroppedInputsReadBackTheSame) {
  const InstanceEditor& editor = editing_.editor;
  const Instance drawn = editing_.sampler.draw(0, 8).value();
  const Scale whole = scale_of(editor.format(), drawn);
  EXPECT_TRUE(crop(editor, drawn, whole) == drawn);
  const Shape half{(whole.shape.rows + 1) / 2, (whole.shape.cols + 1) / 2};
  if (const auto cropped = crop(editor, drawn, {half, whole.amount / 2}))
    editing_.expect_round_trip(*cropped);
  if (!ShortLists::applies_to(editor.format())) return;
  const ShortLists lists(editor, editing_.sampler, drawn.cases.data());
  int found = 0;
  for (std::size_t number = 0; number < 900; number += 11) {
    const std::optional<Instance> candidate = lists.candidate(number);
    if (!candidate) continue;
    ++found;
    EXPECT_LE(commands_in(editor.format(), *candidate), few_commands);
    editing_.expect_round_trip(*candidate);
  }
  EXPECT_GT(found, 0);
}

TEST(InstanceEditor, ItemsMoveWithTheGridAndRepeatsAreRemoved) {
  const Editing snake(input_shape("snake"));
  const Case apples = snake.parsed("4\n4\n4 4\n2 1\n3 3\n3 4\n1\n9 D\n").cases[0];
  EXPECT_EQ(snake.text_of(snake.editor.with_lines(apples, {{{0, 2, 3}, {0, 1, 2}, {0}}}).value()),
            "3\n2\n3 3\n2 3\n1\n9 D\n");

  const Editing corners(input_shape("corners"));
  const Case sheet = corners.parsed("4 5 1\n1 0 4 3\n").cases[0];
  EXPECT_EQ(corners.text_of(corners.editor.with_lines(sheet, {{{0, 1, 2}, {1, 3, 4}, {0}}}).value()),
            "3 3 1\n0 0 2 2\n");
}

TEST(InstanceEditor, PartsOfTheSameSizeLoseTheSameIndexes) {
  const Editing grids(input_shape("grids"));
  const Case both = grids.parsed("1 3 2 0\n1 2 3\n.#\nS.\n##\n").cases[0];
  EXPECT_EQ(grids.text_of(grids.editor.with_lines(both, {{{0}, {1, 2}, {0}}}).value()),
            "1 2 2 0\n2 3\nS.\n##\n");

  const Editing robots(input_shape("robots"));
  const Case three = robots.parsed("2 2 3 1\n..\n..\n1 1 U\n1 2 D\n2 2 L\n7 8 9\n3\n").cases[0];
  EXPECT_EQ(robots.text_of(robots.editor.with_kept(three, {Part::Kind::list, 0}, {0, 2}).value()),
            "2 2 2 1\n..\n..\n1 1 U\n2 2 L\n7 9\n2\n");
}

TEST(InstanceEditor, AShapedMarkerStaysWholeAndWithinItsLines) {
  const Editing purifier(R"(
vars: {R: 4..9}
input: [line: R, grid: {rows: R, cols: 1, separator: " ", values: -1..9, markers: {"-1": {count: 1, shape: 2x1, row: 1..R-2}}}])");
  const Case before = purifier.parsed("5\n1\n2\n-1\n-1\n3\n").cases[0];
  EXPECT_EQ(purifier.text_of(purifier.editor.with_lines(before, {{{0, 1, 2, 4}, {0}, {0}}}).value()),
            "4\n1\n-1\n-1\n3\n");
}

TEST(InstanceEditor, GivesMissingPartsTheirSimplestValue) {
  const Editing snake(input_shape("snake"));
  EXPECT_EQ(snake.text_of(snake.editor.consistent({{{"N", 2}, {"K", 2}, {"L", 2}}, Grid<Cell>({2, 2})})),
            "2\n2\n1 2\n2 1\n2\n1 L\n2 L\n");
}

TEST(Shrinker, LowersRisingTimesTogether) {
  Editing snake(input_shape("snake"));
  const auto turns_twice_at_once = [](const Case& each) {
    const Items& turns = each.lists[1];
    for (std::size_t index = 1; index < turns.size(); ++index) {
      if (turns[index][0] == turns[index - 1][0] + 1 && turns[index][1] == 1) return true;
    }
    return false;
  };
  EXPECT_EQ(snake.shrunk_text("9\n1\n5 5\n4\n70 D\n9000 D\n9001 D\n9500 L\n", turns_twice_at_once),
            "2\n0\n2\n1 L\n2 D\n");
}

TEST(Shrinker, DropsCopiesShortensRowsAndSortsDistinctCells) {
  const auto has = [](const Grid<Cell>& grid, Cell cell) { return std::ranges::count(grid, cell) > 0; };
  EXPECT_EQ(Editing(input_shape("grids"))
                .shrunk_text("2 1 2 3\n5\n-5\n#S\n1 1\n3\n2 2\n4 5\n11 2\n1 2\n1 2\n",
                             [&](const Case& each) {
                               return std::ranges::any_of(each.other_grids[1], [&](const Grid<Cell>& copy) {
                                 return has(copy, 11);
                               });
                             }),
            "1 1 1 1\n0\nS\n1 1\n11\n");
  EXPECT_EQ(Editing(input_shape("ragged"))
                .shrunk_text("abc\nhello\nbigquestion\nx\nlast\n",
                             [&](const Case& each) { return has(each.grid, 'q' - 'a'); }),
            "a\na\nq\na\na\n");
  EXPECT_EQ(
      Editing(R"(input: [grid: {rows: 2, cols: 3, separator: " ", values: 1..50, distinct: true}])")
          .shrunk_text("9 4 30\n1 17 2\n", [](const Case& each) { return each.grid[1] > each.grid[2] - 27; }),
      "1 2 3\n4 5 6\n");
}

TEST(Shrinker, RepeatsTheFailingCaseIfTheNumberOfCasesIsFixed) {
  Editing fixed(input_shape("fixed_cases"));
  EXPECT_EQ(fixed.shrunk_text("#1\n1 1\n5\n0 0\n#2\n2 2\n12\n73\n1 1\n0 1\n#3\n1 1\n4\n0 0\n",
                              [](const Case& each) { return std::ranges::count(each.grid, 7) > 0; }),
            "#1\n1 1\n7\n0 0\n#2\n1 1\n7\n0 0\n#3\n1 1\n7\n0 0\n");
}

TEST(Shrinker, FindsOneOfAHundredThousandItemsInAFewDozenRuns) {
  Editing problem(R"(
vars: {Q: 1..100000}
input: [line: Q, list: {name: numbers, count: Q, each: n, fields: {n: 0..1}}])");
  Items items;
  items.resize(100'000);
  items[77'777][0] = 1;
  const Case large{{{"Q", 100'000}}, Grid<Cell>({1, 1}), {}, {}, {}, {items}};
  const Instance small = problem.shrunk({{large}}, [](const Instance& instance) {
    const Items& numbers = instance.cases[0].lists[0];
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      if (numbers[index][0] == 1) return true;
    }
    return false;
  });
  EXPECT_EQ(problem.editor.input_of(small).text, "1\n1\n");
  EXPECT_LE(problem.runs, 70);
}

TEST(ShortLists, TheFirstRoundHasEveryListOfUpToThreeMovesWithRoomForThem) {
  const Editing dice(input_shape("dice"));
  const ShortLists lists(dice.editor, dice.sampler, nullptr);
  std::set<std::string> texts;
  for (std::size_t number = 0; number < 4 + 16 + 64; ++number) {
    const Case test_case = lists.candidate(number).value().cases[0];
    EXPECT_EQ(test_case.grid.shape(), (Shape{7, 7}));
    EXPECT_EQ((test_case.grid[{3, 3}]), 0);
    EXPECT_EQ(std::ranges::count(test_case.grid, 0), 1);
    texts.insert(dice.text_of(test_case));
  }
  EXPECT_EQ(texts.size(), 84);
}

}  // namespace
}  // namespace judge

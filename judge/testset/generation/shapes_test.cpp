// Properties that hold for every shape of input.
#include <gmock/gmock.h>

#include "problem/input/parser.hpp"
#include "problem/input/printer.hpp"
#include "problem/input/validator.hpp"
#include "support/input_shapes.hpp"
#include "testset/generation/case_drawer.hpp"

namespace judge {
namespace {

class EveryShape : public testing::TestWithParam<InputShape> {};

void expect_round_trip(const Problem& problem, const Instance& instance) {
  const std::string text = print_instance(*problem.spec.format, instance);
  EXPECT_TRUE(read_input(problem.spec, text, "test").instance == instance) << text.substr(0, 400);
}

TEST_P(EveryShape, EveryDefaultTestIsValidAndParsesToItself) {
  const Problem problem = problem_with_program(GetParam().yaml);
  ASSERT_GE(problem.plan.size(), 15);
  const Oracle oracle{[](const Instance& /*instance*/) { return "0"; }, {}};
  for (const PlannedTest& planned : problem.plan) {
    SCOPED_TRACE(planned.description);
    const auto* source = std::get_if<PlannedTest::FromRecipe>(&planned.source);
    if (source == nullptr) {
      expect_round_trip(problem, instance_of(problem, planned));
      continue;
    }
    Recipe recipe = source->recipe;
    recipe.best_of = 1;
    recipe.most_draws = 10;  // so that drawing by rejection of whole cases fails
    expect_round_trip(problem, generate(recipe, *problem.spec.format, planned.seed, oracle, planned.where));
  }
}

TEST_P(EveryShape, EveryDrawOfVariedPartsIsValid) {
  const Problem problem = problem_with_program(GetParam().yaml);
  const InputFormat& format = *problem.spec.format;
  Random random(1);
  Recipe recipe{.family = find_family("weights"), .palette = plain_cells(format.grid)};
  recipe.parameters = recipe.family->defaults();
  const Shape shape = nearest_shape(4, 5, any_size(format.grid), format);
  recipe.size = {{{{shape.rows, shape.rows}, {shape.cols, shape.cols}, {shape.layers, shape.layers}}}};
  for (int round = 0; round < 100; ++round) {
    recipe.parts = varied_parts(format, round % 30, random);
    const Case drawn = draw_case(recipe, format, random);
    const std::optional<Violation> violation = check_case(format, drawn);
    ASSERT_FALSE(violation) << violation->what.code() << " in " << description_of(recipe, format);
    expect_round_trip(problem, {std::vector(static_cast<std::size_t>(format.cases.count.low), drawn)});
  }
}

TEST(WidestNumbers, AreDrawnUpToBothEndsAndOnlyFromThePalette) {
  const auto cells_of = [](const std::string& row) {
    const Problem problem = problem_with_program(input_shape("widest_numbers") + "\ntests: [" + row + "]");
    const Grid<Cell> grid = instance_of(problem, problem.plan.at(0)).cases.at(0).grid;
    return std::vector<Cell>(grid.begin(), grid.end());
  };
  EXPECT_THAT(cells_of("{family: slope, path: diagonal, size: 1x3}"),
              testing::ElementsAre(INT32_MIN, -1, INT32_MAX));
  EXPECT_THAT(cells_of("{family: slope, path: diagonal, size: 1x3, invert: true}"),
              testing::ElementsAre(INT32_MAX, 0, INT32_MIN));
  EXPECT_THAT(cells_of("{family: weights, size: max, with: -2147483648..-1 1000000000..2147483647}"),
              testing::Each(testing::AnyOf(testing::Lt(0), testing::Ge(1'000'000'000))));
}

INSTANTIATE_TEST_SUITE_P(Generation, EveryShape, testing::ValuesIn(input_shapes),
                         [](const testing::TestParamInfo<InputShape>& shape) { return shape.param.name; });

}  // namespace
}  // namespace judge

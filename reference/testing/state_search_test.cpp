#include <cstddef>
#include <optional>
#include <stdexcept>
#include <vector>

#include <gridjudge/state_search.hpp>
#include <gtest/gtest.h>

#include "testing/naive.hpp"

namespace gridjudge::testing {
namespace {

// The moves of a case, where each one changes the extra in its own random way or is barred.
class StateGraph {
 public:
  StateGraph(const Case& given, RandomSource& random)
      : shape_(given.grid.shape()), extras_(random.between(1, 3)) {
    for (const Edge& edge : edges(given)) {
      for (int extra = 0; extra < extras_; ++extra) {
        if (random.between(0, 4) == 0) continue;
        all_.push_back({node({shape_.point(edge.from), extra}),
                        node({shape_.point(edge.to), random.between(0, extras_ - 1)})});
      }
    }
  }

  int extras() const { return extras_; }
  const std::vector<Edge>& all() const { return all_; }
  std::size_t nodes() const { return node({{}, extras_}); }
  std::size_t node(State state) const {
    return static_cast<std::size_t>(state.extra) * shape_.cells() + shape_.index(state.at);
  }

  template <class Visit>
  void operator()(State state, Visit visit) const {
    const std::size_t from = node(state);
    for (const Edge& edge : all_) {
      if (edge.from != from) continue;
      visit({shape_.point(edge.to % shape_.cells()), static_cast<int>(edge.to / shape_.cells())});
    }
  }

 private:
  Shape shape_;
  int extras_;
  std::vector<Edge> all_;
};

TEST(StateSearch, AgreesWithRelaxation) {
  for_random_cases([](const Case& given, RandomSource& random) {
    const Shape shape = given.grid.shape();
    const StateGraph graph(given, random);
    const State start{given.from, random.between(0, graph.extras() - 1)};
    const State goal{given.to, random.between(0, graph.extras() - 1)};
    const auto is_goal = [&](State state) { return state == goal; };
    const std::vector<double> expected = relax(graph.nodes(), graph.all(), {graph.node(start)});
    const std::optional<int> distance = unless_negative(static_cast<int>(expected[graph.node(goal)]));

    EXPECT_EQ(distance_map_with_state(shape, graph.extras(), start, graph), least_by_cell(shape, expected));
    EXPECT_EQ(shortest_distance_with_state(shape, graph.extras(), start, is_goal, graph), distance);
    const auto route = shortest_route_with_state(shape, graph.extras(), start, is_goal, graph);
    ASSERT_EQ(route.has_value(), distance.has_value());
    if (!route) return;
    ASSERT_EQ(static_cast<int>(route->size()), *distance + 1);
    EXPECT_EQ(route->front(), start);
    EXPECT_EQ(route->back(), goal);
    for (std::size_t move = 1; move < route->size(); ++move) {
      EXPECT_TRUE(joins(graph.all(), graph.node((*route)[move - 1]), graph.node((*route)[move])));
    }
  });
}

TEST(StateSearch, RejectsBadArguments) {
  const auto search = [](Shape shape, int extras, State start, State successor) {
    distance_map_with_state(shape, extras, start, [&](State, auto visit) { visit(successor); });
  };
  EXPECT_THROW(search({2, 2}, 0, {}, {}), std::invalid_argument);
  EXPECT_THROW(search({2, 2}, max_cells, {}, {}), std::invalid_argument);
  EXPECT_THROW(search({-2, -2}, 1, {}, {}), std::invalid_argument);
  EXPECT_THROW(search({2, 2}, 2, {{2, 0}, 0}, {}), std::out_of_range);
  EXPECT_THROW(search({2, 2}, 2, {{0, 0}, -1}, {}), std::out_of_range);
  EXPECT_THROW(search({2, 2}, 2, {}, {{0, 2}, 0}), std::out_of_range);
  EXPECT_THROW(search({2, 2}, 2, {}, {{0, 0}, 2}), std::out_of_range);
}

}  // namespace
}  // namespace gridjudge::testing

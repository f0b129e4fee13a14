// Simulates every choice of three columns, and draws the best one.
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>

namespace {

using namespace gridjudge;

std::optional<Point> chosen_by(Point arm, const std::vector<Point>& stones, int reach) {
  std::optional<Point> chosen;
  std::pair least{reach + 1, 0};
  for (const Point stone : stones) {
    const std::pair rank{arm.row - stone.row + std::abs(arm.col - stone.col), stone.col};
    if (rank >= least) continue;
    least = rank;
    chosen = stone;
  }
  return chosen;
}

// Returns the number of stones picked. `see` gets the stones, the chosen ones and the total at each step.
template <class See>
std::size_t run_belt(std::vector<Point> stones, const std::vector<Point>& arms, int reach, const See& see) {
  std::size_t picked = 0;
  while (!stones.empty()) {
    std::vector<Point> chosen;
    for (const Point arm : arms) {
      if (const auto stone = chosen_by(arm, stones, reach)) chosen.push_back(*stone);
    }
    for (const Point stone : chosen) picked += std::erase(stones, stone);
    see(stones, chosen, picked);
    for (Point& stone : stones) ++stone.row;
    std::erase_if(stones, [&](Point stone) { return stone.row == arms.front().row; });
  }
  return picked;
}

}  // namespace

int main() {
  Shape shape;
  int reach = 0;
  std::cin >> shape.rows >> shape.cols >> reach;
  Grid<int> belt(shape);
  for (int& cell : belt) std::cin >> cell;
  const std::vector<Point> stones = cells_where(belt, [](int cell) { return cell == 1; });
  std::vector<Point> places;
  for (Point place{shape.rows, 0}; place.col < shape.cols; ++place.col) places.push_back(place);

  std::size_t most = 0;
  std::vector<Point> best;
  for_each_choice(places, 3, [&](const std::vector<Point>& arms) {
    const std::size_t picked = run_belt(stones, arms, reach, [](const auto&...) {});
    if (!best.empty() && picked <= most) return;
    most = picked;
    best = arms;
  });
  std::cout << most << '\n';

  Drawing drawing;
  const auto start_frame = [&] {
    drawing.frame();
    for (const Point arm : best) drawing.highlight(arm - Point{1, 0});
  };
  start_frame();
  drawing.caption("The arms are just below the three outlined cells.",
                  "로봇 팔은 테두리를 친 세 칸의 바로 아래에 있습니다.");
  run_belt(stones, best, reach, [&](const auto& left, const auto& chosen, std::size_t picked) {
    start_frame();
    drawing.cells(Grid<int>(shape));
    for (const Point stone : left) drawing.cell(stone, 1, Colour::grey);
    for (const Point stone : chosen) drawing.cell(stone, 'x', Colour::red);
    drawing.caption("Chosen stones are marked x. Picked so far: " + std::to_string(picked) + ".",
                    "고른 돌은 x로 표시합니다. 지금까지 " + std::to_string(picked) + "개를 집었습니다.");
  });
}

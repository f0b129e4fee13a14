// Spreads the water from every choice of M valves.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <limits>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/spread.hpp>

namespace {

using namespace gridjudge;

constexpr int bed = 0;
constexpr int bank = 1;
constexpr int closed_valve = 2;
constexpr int open_valve = 3;
constexpr int never = std::numeric_limits<int>::max();

Grid<int> wet_at(Grid<int> garden, const std::vector<Point>& opened) {
  for (const Point valve : opened) garden[valve] = open_valve;
  const auto is_source = [](int cell) { return cell == open_valve; };
  return spread(garden, is_source, Moves::orthogonal(), [](int cell) { return cell != bank; }).step;
}

}  // namespace

int main() {
  int side = 0;
  std::size_t count = 0;
  std::cin >> side >> count;
  Grid<int> garden(Shape{side, side});
  for (int& cell : garden) std::cin >> cell;
  const std::vector<Point> beds = cells_where(garden, [](int cell) { return cell == bed; });
  const std::vector<Point> valves = cells_where(garden, [](int cell) { return cell == closed_valve; });

  int least = never;
  std::vector<Point> best;
  for_each_choice(valves, count, [&](const std::vector<Point>& opened) {
    const Grid<int> minute = wet_at(garden, opened);
    int last = 0;
    for (const Point at : beds) last = std::max(last, minute[at] < 0 ? never : minute[at]);
    if (last > least) return;
    least = last;
    best = opened;
  });
  std::cout << (least == never ? -1 : least) << '\n';

  if (Drawing drawing; drawing) {
    drawing.steps(wet_at(garden, best));
    for (const Point valve : best) drawing.mark(valve);
    drawing.says(
        "Numbers are the minutes until a cell is wet, with the valves in brackets open. No other choice is "
        "better.",
        "숫자는 대괄호의 밸브를 열었을 때 각 칸이 젖는 시각입니다. 이보다 나은 선택은 없습니다.");
  }
}

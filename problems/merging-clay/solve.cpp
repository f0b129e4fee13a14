// Tries every sequence of five shakes, and draws a shortest one that makes the heaviest lump.
#include <algorithm>
#include <array>
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/drawing.hpp>
#include <gridjudge/gravity.hpp>
#include <gridjudge/rays.hpp>

namespace {

using namespace gridjudge;

struct Direction {
  Point step;
  const char* english;
  const char* korean;
};
constexpr std::array<Direction, 4> directions{{{{-1, 0}, "up", "위로"},
                                               {{1, 0}, "down", "아래로"},
                                               {{0, -1}, "left", "왼쪽으로"},
                                               {{0, 1}, "right", "오른쪽으로"}}};

Grid<int> shaken(Grid<int> tray, Point step) {
  fall(tray, step, 0);
  for (const CellRun run : equal_runs(tray, step)) {
    Point front = run.last;
    for (int pairs = run.length / 2; pairs > 0; --pairs) {
      tray[front] *= 2;
      tray[front - step] = 0;
      front = front - step - step;
    }
  }
  fall(tray, step, 0);
  return tray;
}

struct Plan {
  int heaviest = 0;
  std::vector<Direction> shakes;
};

Plan best_plan(const Grid<int>& tray, int shakes_left) {
  Plan best{std::ranges::max(tray), {}};
  if (shakes_left == 0) return best;
  for (const Direction& direction : directions) {
    Plan plan = best_plan(shaken(tray, direction.step), shakes_left - 1);
    plan.shakes.insert(plan.shakes.begin(), direction);
    const bool is_shorter = plan.shakes.size() < best.shakes.size();
    if (plan.heaviest > best.heaviest || (plan.heaviest == best.heaviest && is_shorter)) best = plan;
  }
  return best;
}

}  // namespace

int main() {
  int side = 0;
  std::cin >> side;
  Grid<int> tray(Shape{side, side});
  for (int& weight : tray) std::cin >> weight;
  const Plan plan = best_plan(tray, 5);
  std::cout << plan.heaviest << '\n';

  Drawing drawing;
  drawing.frame();
  drawing.caption("The tray before any shake.", "흔들기 전의 쟁반입니다.");
  for (const Direction& direction : plan.shakes) {
    tray = shaken(tray, direction.step);
    drawing.frame();
    drawing.cells(tray);
    const std::string heaviest = std::to_string(std::ranges::max(tray));
    drawing.caption(
        std::string("Shake ") + direction.english + ". The heaviest lump weighs " + heaviest + " grams.",
        direction.korean + (" 흔듭니다. 가장 무거운 덩이는 " + heaviest) + "g입니다.");
  }
}

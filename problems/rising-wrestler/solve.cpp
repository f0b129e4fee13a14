// Finds each next rival from a map of the distances to all cells.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/shortest_path.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<int> field(Shape{side, side});
  for (int& cell : field) std::cin >> cell;
  Point at = cells_where(field, [](int cell) { return cell == 9; }).front();
  field[at] = 0;

  int level = 2;
  int wins = 0;
  int seconds = 0;
  Drawing drawing;
  const auto draw = [&] {
    drawing.frame();
    drawing.cell(at, 0);
    drawing.piece(at, std::to_string(level));
    const std::string time = std::to_string(seconds);
    const std::string score = std::to_string(wins);
    drawing.caption(
        "Time: " + time + ". Level: " + std::to_string(level) + ". Wins at this level: " + score + ".",
        time + "초에 신인은 " + std::to_string(level) + "등급이고, 이 등급에서 " + score + "번 이겼습니다.");
  };
  draw();
  while (true) {
    const Grid<int> distance =
        distance_map(field, at, Moves::orthogonal(), [&](int cell) { return cell <= level; });
    std::vector<Point> rivals = cells_where(field, [&](int cell) { return cell > 0 && cell < level; });
    std::erase_if(rivals, [&](Point rival) { return distance[rival] < 0; });
    if (rivals.empty()) break;
    // The rivals are in row-major order, and the first of the nearest is chosen.
    at = std::ranges::min(rivals, {}, [&](Point rival) { return distance[rival]; });
    seconds += distance[at];
    field[at] = 0;
    if (++wins == level) {
      ++level;
      wins = 0;
    }
    draw();
  }
  std::cout << seconds << '\n';
}

// A shortest path in three dimensions.
#include <iostream>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/shortest_path.hpp>

int main() {
  using namespace gridjudge;
  Drawing drawing;
  for (Shape shape; std::cin >> shape.layers >> shape.rows >> shape.cols && shape.layers > 0;) {
    Grid<char> wreck(shape);
    for (char& cell : wreck) std::cin >> cell;

    const Point diver = cells_where(wreck, [](char cell) { return cell == 'S'; }).front();
    const Point hatch = cells_where(wreck, [](char cell) { return cell == 'E'; }).front();
    const auto is_water = [](char cell) { return cell != '#'; };
    if (drawing) drawing.steps(distance_map(wreck, diver, Moves::six(), is_water));
    if (const auto route = shortest_route(wreck, diver, hatch, Moves::six(), is_water)) {
      std::cout << "Escaped in " << route->size() - 1 << " minute(s).\n";
      drawing.route(*route);
    } else {
      std::cout << "Trapped!\n";
    }
  }
  drawing.says("Each number is the minute at which the diver can first be in that cell.",
               "숫자는 잠수부가 그 칸에 도착하는 데 걸리는 최소 시간(분)입니다.");
}

// A shortest path in three dimensions.
#include <iostream>

#include <gridjudge/choices.hpp>
#include <gridjudge/shortest_path.hpp>

int main() {
  using namespace gridjudge;
  for (Shape shape; std::cin >> shape.layers >> shape.rows >> shape.cols && shape.layers > 0;) {
    Grid<char> wreck(shape);
    for (char& cell : wreck) std::cin >> cell;

    const Point diver = cells_where(wreck, [](char cell) { return cell == 'S'; }).front();
    const Point hatch = cells_where(wreck, [](char cell) { return cell == 'E'; }).front();
    const auto is_water = [](char cell) { return cell != '#'; };
    if (const auto minutes = shortest_distance(wreck, diver, hatch, Moves::six(), is_water)) {
      std::cout << "Escaped in " << *minutes << " minute(s).\n";
    } else {
      std::cout << "Trapped!\n";
    }
  }
}

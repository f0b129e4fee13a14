// The exit can be reached from the start.
#include <cstddef>
#include <iostream>

#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>
#include <gridjudge/traversal.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> cave(shape);
  Point start;
  Point goal;
  for (std::size_t i = 0; i < cave.size(); ++i) {
    std::cin >> cave[i];
    if (cave[i] == 'S') start = cave.point(i);
    if (cave[i] == 'E') goal = cave.point(i);
  }
  if (reachable(cave, start, goal, Moves::orthogonal(), [](char cell) { return cell != '#'; })) return 0;
  std::cout << "the exit cannot be reached from the start\n";
  return 1;
}

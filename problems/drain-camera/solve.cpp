// Prints a shortest route as letters.
#include <iostream>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/route_letters.hpp>
#include <gridjudge/shortest_path.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> plan(shape);
  for (char& cell : plan) std::cin >> cell;

  const Point robot = cells_where(plan, [](char cell) { return cell == 'A'; }).front();
  const Point leak = cells_where(plan, [](char cell) { return cell == 'B'; }).front();
  const auto is_drain = [](char cell) { return cell != '#'; };
  const auto route = shortest_route(plan, robot, leak, Moves::orthogonal(), is_drain);
  if (route) {
    std::cout << "YES\n" << route->size() - 1 << '\n' << route_letters(*route) << '\n';
  } else {
    std::cout << "NO\n";
  }

  if (Drawing drawing; drawing) {
    drawing.steps(distance_map(plan, robot, Moves::orthogonal(), is_drain));
    drawing.mark(leak);
    if (route) drawing.route(*route);
    drawing.says("Numbers are moves from the robot's start. The leak is in brackets.",
                 "숫자는 로봇이 출발한 칸에서부터의 이동 횟수입니다. 대괄호는 물이 새는 곳입니다.");
  }
}

// Every move can be reversed, so one search from the locker gives both parts of the walk.
#include <cstddef>
#include <iostream>
#include <map>

#include <gridjudge/drawing.hpp>
#include <gridjudge/shortest_path.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> station(shape);
  std::map<char, Point> place;
  for (std::size_t cell = 0; cell < station.size(); ++cell) {
    std::cin >> station[cell];
    place[station[cell]] = station.point(cell);
  }

  const auto is_open = [](char cell) { return cell != 'X'; };
  const Grid<int> seconds = distance_map(station, place['L'], Moves::orthogonal(), is_open);
  const int there = seconds[place['S']];
  const int onward = seconds[place['E']];
  std::cout << (there < 0 || onward < 0 ? -1 : there + onward) << '\n';

  Drawing drawing;
  drawing.steps(seconds);
  drawing.mark(place['S']);
  drawing.mark(place['E']);
  drawing.says(
      "Numbers are seconds from the locker. The start and the taxi stand are in brackets: if both have a "
      "number, the answer is their sum.",
      "숫자는 보관함에서부터 걸리는 시간(초)입니다. 대괄호로 표시한 출발 칸과 택시 승강장에 모두 숫자가 "
      "있으면 그 합이 답입니다.");
}

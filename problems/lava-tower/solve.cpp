// The lava never enters the tower, so the geologist only has to reach a cell beside it in time.
#include <cstdlib>
#include <iostream>
#include <string>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/spread.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> crater(shape);
  for (char& cell : crater) std::cin >> cell;

  const Point start = cells_where(crater, [](char cell) { return cell == 'S'; }).front();
  const Point tower = cells_where(crater, [](char cell) { return cell == 'D'; }).front();
  const auto beside_tower = [&](Point at) {
    return std::abs(at.row - tower.row) + std::abs(at.col - tower.col) == 1;
  };
  const auto is_lava = [](char cell) { return cell == '*'; };
  const auto is_ground = [](char cell) { return cell != 'X' && cell != 'D'; };
  const SpreadRace race = outrun(crater, start, beside_tower, is_lava, Moves::orthogonal(), is_ground);
  std::cout << (race.route ? std::to_string(race.route->size()) : "KAKTUS") << '\n';

  Drawing drawing;
  const std::string english = "A number is the minute in which the lava covers that cell. ";
  const std::string korean = "숫자는 그 칸이 용암에 덮이는 시각(분)입니다. ";
  drawing.steps(race.danger);
  if (race.route) {
    drawing.route(*race.route);
    drawing.route({tower});
    drawing.says(english + "The geologist follows the arrows.", korean + "지질학자는 화살표를 따라갑니다.");
  } else {
    for (const Point at : cells_where(race.walker, [](int minute) { return minute >= 0; })) drawing.mark(at);
    drawing.says(english + "The geologist can reach only the cells in brackets.",
                 korean + "지질학자는 대괄호로 표시한 칸에만 갈 수 있습니다.");
  }
}

// The cells where a chaser can be grow like a fire, and Ara must stay ahead of them.
#include <iostream>
#include <string>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/route_letters.hpp>
#include <gridjudge/spread.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> garden(shape);
  for (char& cell : garden) std::cin >> cell;

  const Point ara = cells_where(garden, [](char cell) { return cell == 'A'; }).front();
  const auto on_edge = [&](Point at) {
    return at.row == 0 || at.row == shape.rows - 1 || at.col == 0 || at.col == shape.cols - 1;
  };
  const auto is_chaser = [](char cell) { return cell == 'M'; };
  const auto is_ground = [](char cell) { return cell != '#'; };
  const SpreadRace race = outrun(garden, ara, on_edge, is_chaser, Moves::orthogonal(), is_ground);

  Drawing drawing;
  const std::string english = "A number is the first turn in which a chaser can be in that cell. ";
  const std::string korean = "숫자는 술래가 그 칸에 가장 빨리 올 수 있는 차례입니다. ";
  drawing.steps(race.danger);
  if (race.route) {
    std::cout << "YES\n" << race.route->size() - 1 << '\n' << route_letters(*race.route) << '\n';
    drawing.route(*race.route);
    drawing.mark(race.route->back());
    drawing.says(english + "Ara wins in the cell in brackets.",
                 korean + "아라는 대괄호로 표시한 칸에서 이깁니다.");
  } else {
    std::cout << "NO\n";
    for (const Point at : cells_where(race.walker, [](int turn) { return turn >= 0; })) drawing.mark(at);
    drawing.says(english + "Ara can safely reach only the cells in brackets.",
                 korean + "아라는 대괄호로 표시한 칸에만 안전하게 갈 수 있습니다.");
  }
}

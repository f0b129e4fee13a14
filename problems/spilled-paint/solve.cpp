// The cat needs one second for each cell of its route, because the last second is the jump off the stage.
#include <iostream>
#include <string>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/spread.hpp>

namespace {

using namespace gridjudge;

void draw(Drawing& drawing, const SpreadRace& race) {
  const std::string english = "A number is the second in which the paint covers that cell. ";
  const std::string korean = "숫자는 그 칸이 페인트로 덮이는 시각(초)입니다. ";
  drawing.steps(race.danger);
  if (race.route) {
    drawing.route(*race.route);
    drawing.mark(race.route->back());
    drawing.says(english + "The cat jumps off from the cell in brackets.",
                 korean + "고양이는 대괄호로 표시한 칸에서 뛰어내립니다.");
    return;
  }
  for (const Point at : cells_where(race.walker, [](int second) { return second >= 0; })) drawing.mark(at);
  drawing.says(english + "The cat can reach only the cells in brackets.",
               korean + "고양이는 대괄호로 표시한 칸에만 갈 수 있습니다.");
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  Drawing drawing;
  int cases = 0;
  for (std::cin >> cases; cases > 0; --cases) {
    Shape shape;
    std::cin >> shape.cols >> shape.rows;
    Grid<char> stage(shape);
    for (char& cell : stage) std::cin >> cell;

    const Point cat = cells_where(stage, [](char cell) { return cell == '@'; }).front();
    const auto on_edge = [&](Point at) {
      return at.row == 0 || at.row == shape.rows - 1 || at.col == 0 || at.col == shape.cols - 1;
    };
    const auto is_paint = [](char cell) { return cell == '*'; };
    const auto is_floor = [](char cell) { return cell != '#'; };
    const SpreadRace race = outrun(stage, cat, on_edge, is_paint, Moves::orthogonal(), is_floor);
    std::cout << (race.route ? std::to_string(race.route->size()) : "IMPOSSIBLE") << '\n';
    if (drawing) draw(drawing, race);
  }
}

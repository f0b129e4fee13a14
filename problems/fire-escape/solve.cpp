#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/spread.hpp>

namespace {

using namespace gridjudge;

void draw(Drawing& drawing, const Grid<char>& prairie, const SpreadRace& race) {
  const bool burns = std::ranges::max(race.danger) >= 0;
  const std::string english =
      burns ? "Numbers are the minute at which each cell catches fire. " : "Nothing is burning. ";
  const std::string korean =
      burns ? "숫자는 각 칸에 불이 붙는 시각(분)입니다. " : "불이 붙은 칸은 없습니다. ";
  drawing.steps(race.danger);
  if (!race.route) {
    for (std::size_t cell = 0; cell < prairie.size(); ++cell) {
      if (race.walker[cell] >= 0) drawing.mark(prairie.point(cell));
    }
    drawing.says(english + "The jackrabbit can reach only the cells in brackets, and none is on the edge.",
                 korean + "산토끼는 대괄호로 표시한 칸에만 갈 수 있고, 그중에 가장자리 칸은 없습니다.");
    return;
  }
  drawing.mark(race.route->back());
  if (race.route->size() == 1) {
    drawing.says(english + "The jackrabbit, in brackets, starts on the edge and hops out in minute 1.",
                 korean + "대괄호로 표시한 산토끼는 처음부터 가장자리에 있어 1분째에 밖으로 뛰어나갑니다.");
    return;
  }
  const std::string minute = std::to_string(race.route->size());
  drawing.route(*race.route);
  drawing.says(
      english + "The jackrabbit follows the arrows, and hops out from the cell in brackets in minute " +
          minute + ".",
      korean + "산토끼는 화살표를 따라가 " + minute + "분째에 대괄호로 표시한 칸에서 밖으로 뛰어나갑니다.");
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> prairie(shape);
  for (char& cell : prairie) std::cin >> cell;

  const Point start =
      prairie.point(static_cast<std::size_t>(std::ranges::find(prairie, 'J') - prairie.begin()));
  const auto on_edge = [&](Point at) {
    return at.row == 0 || at.row == shape.rows - 1 || at.col == 0 || at.col == shape.cols - 1;
  };
  const auto is_fire = [](char cell) { return cell == 'F'; };
  const auto is_grass = [](char cell) { return cell != '#'; };
  const SpreadRace race = outrun(prairie, start, on_edge, is_fire, Moves::orthogonal(), is_grass);

  // With the hop that leaves the grid, there are as many hops as cells on the route.
  std::cout << (race.route ? std::to_string(race.route->size()) : "IMPOSSIBLE") << '\n';
  if (Drawing drawing; drawing) draw(drawing, prairie, race);
}

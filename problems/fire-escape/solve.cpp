// An edge cell is a way out if the jackrabbit gets there before the fire. The cells on the way need no check:
// fire that reached one of them in time could follow the same route to the edge.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <optional>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/shortest_path.hpp>
#include <gridjudge/spread.hpp>

namespace {

using namespace gridjudge;

constexpr auto is_grass = [](char cell) { return cell != '#'; };

// The minute at which each of the two can first reach each cell, or -1.
struct Race {
  Grid<int> fire;
  Grid<int> rabbit;

  bool in_time(Point at) const { return rabbit[at] >= 0 && (fire[at] < 0 || rabbit[at] < fire[at]); }
};

void draw(Drawing& drawing, const Grid<char>& prairie, const Race& race, std::optional<Point> way_out) {
  const bool burns = std::ranges::max(race.fire) >= 0;
  const std::string english =
      burns ? "Numbers are the minute at which each cell catches fire. " : "Nothing is burning. ";
  const std::string korean =
      burns ? "숫자는 각 칸에 불이 붙는 시각(분)입니다. " : "불이 붙은 칸은 없습니다. ";
  drawing.steps(race.fire);
  if (!way_out) {
    for (std::size_t cell = 0; cell < prairie.size(); ++cell) {
      if (race.in_time(prairie.point(cell))) drawing.mark(prairie.point(cell));
    }
    drawing.says(english + "The jackrabbit can reach only the cells in brackets, and none is on the edge.",
                 korean + "산토끼는 대괄호로 표시한 칸에만 갈 수 있고, 그중에 가장자리 칸은 없습니다.");
    return;
  }
  drawing.mark(*way_out);
  if (prairie[*way_out] == 'J') {
    drawing.says(english + "The jackrabbit, in brackets, starts on the edge and hops out in minute 1.",
                 korean + "대괄호로 표시한 산토끼는 처음부터 가장자리에 있어 1분째에 밖으로 뛰어나갑니다.");
    return;
  }
  const Point start =
      prairie.point(static_cast<std::size_t>(std::ranges::find(prairie, 'J') - prairie.begin()));
  const std::string minute = std::to_string(race.rabbit[*way_out] + 1);
  drawing.route(*shortest_route(prairie, start, *way_out, Moves::orthogonal(), is_grass));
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

  const auto minutes_from = [&](char source) {
    const auto is_source = [source](char cell) { return cell == source; };
    return spread(prairie, is_source, Moves::orthogonal(), is_grass).step;
  };
  const Race race{minutes_from('F'), minutes_from('J')};

  std::optional<Point> way_out;
  for (std::size_t cell = 0; cell < prairie.size(); ++cell) {
    const Point at = prairie.point(cell);
    const bool on_edge = at.row == 0 || at.row == shape.rows - 1 || at.col == 0 || at.col == shape.cols - 1;
    if (on_edge && race.in_time(at) && (!way_out || race.rabbit[at] < race.rabbit[*way_out])) way_out = at;
  }
  std::cout << (way_out ? std::to_string(race.rabbit[*way_out] + 1) : "IMPOSSIBLE") << '\n';
  if (Drawing drawing; drawing) draw(drawing, prairie, race, way_out);
}

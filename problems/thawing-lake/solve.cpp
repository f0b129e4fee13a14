// Finds the day on which each cell melts, and then the first day with a route by binary search.
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/drawing.hpp>
#include <gridjudge/shortest_path.hpp>
#include <gridjudge/spread.hpp>
#include <gridjudge/traversal.hpp>

namespace {

using namespace gridjudge;

void draw(Drawing& drawing, const Grid<int>& melts_on, Point from, Point to, int day) {
  const Route crossing =
      *shortest_route(melts_on, from, to, Moves::orthogonal(), [day](int melts) { return melts <= day; });
  drawing.steps(melts_on);
  drawing.route(crossing);
  const std::string english = "Numbers are the day on which each cell melts, or 0 for water. ";
  const std::string korean = "숫자는 각 칸이 녹기까지 걸리는 날수이고, 0은 처음부터 물인 칸입니다. ";
  if (day == 0) {
    drawing.says(english + "The ferry can follow the arrows before any ice melts.",
                 korean + "나룻배는 얼음이 녹기 전부터 화살표를 따라 건널 수 있습니다.");
    return;
  }
  for (const Point cell : crossing) {
    if (melts_on[cell] == day) drawing.mark(cell);
  }
  const std::string days = std::to_string(day);
  drawing.says(
      english + "The ferry can follow the arrows on day " + days + ", once the ice in brackets has melted.",
      korean + days + "일 뒤 대괄호로 표시한 얼음이 녹으면 화살표를 따라 뱃길이 열립니다.");
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> lake(shape);
  std::vector<Point> landings;
  for (std::size_t cell = 0; cell < lake.size(); ++cell) {
    std::cin >> lake[cell];
    if (lake[cell] == 'L') landings.push_back(lake.point(cell));
  }

  const Moves moves = Moves::orthogonal();
  const Spread thaw = spread(lake, [](char cell) { return cell != 'X'; }, moves, any_cell);
  int low = 0;
  int high = thaw.last_step;
  while (low < high) {
    const int day = (low + high) / 2;
    if (reachable(thaw.step, landings[0], landings[1], moves, [day](int melts) { return melts <= day; })) {
      high = day;
    } else {
      low = day + 1;
    }
  }
  std::cout << low << '\n';
  if (Drawing drawing; drawing) draw(drawing, thaw.step, landings[0], landings[1], low);
}

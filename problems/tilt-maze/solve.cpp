#include <cstddef>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include <gridjudge/drawing.hpp>

#include "tilts.hpp"

namespace {

using namespace gridjudge;

constexpr int most_tilts = 10;

struct Tilt {
  Point way;
  std::string english;
  std::string korean;
};

// Either buoy may stay where it is, but they never roll different ways.
Tilt tilt_between(Shape shape, State before, State after) {
  const auto blue = [&](State state) { return shape.point(static_cast<std::size_t>(state.extra)); };
  const Point rolled = (after.at - before.at) + (blue(after) - blue(before));
  if (rolled.row < 0) return {{-1, 0}, "up", "위쪽"};
  if (rolled.row > 0) return {{1, 0}, "down", "아래쪽"};
  if (rolled.col < 0) return {{0, -1}, "left", "왼쪽"};
  return {{0, 1}, "right", "오른쪽"};
}

void draw(Drawing& drawing, const Grid<char>& deck) {
  const std::optional<std::vector<State>> states = shortest_way(deck);
  if (!states) {
    drawing.says("Ten tilts are not enough: no number of them drops the red buoy without the blue one.",
                 "10번으로는 성공할 수 없습니다. 몇 번을 기울여도 빨간 부표만 떨어뜨릴 수는 없습니다.");
    return;
  }
  Route red{states->front().at};
  std::string english;
  std::string korean;
  const std::size_t tilts = states->size() - 1;
  for (std::size_t i = 0; i < tilts; ++i) {
    const State after = (*states)[i + 1];
    const Tilt tilt = tilt_between(deck.shape(), (*states)[i], after);
    while (red.back() != after.at) red.push_back(red.back() + tilt.way);
    english += (i == 0 ? "" : ", ") + tilt.english;
    korean += (i == 0 ? "" : ", ") + tilt.korean;
  }
  drawing.route(red);
  if (tilts > most_tilts) {
    const std::string needed = std::to_string(tilts);
    drawing.says(
        "Ten tilts are not enough. The arrows follow the red buoy on the quickest way, which takes " +
            needed + ".",
        "10번으로는 성공할 수 없습니다. 화살표는 최소 횟수인 " + needed +
            "번을 기울일 때 빨간 부표가 구르는 길입니다.");
    return;
  }
  drawing.says("Tilt " + english + ". The arrows follow the red buoy.",
               "갑판을 " + korean + (tilts == 1 ? "으로" : " 순서로") +
                   " 기울입니다. 화살표는 빨간 부표가 구르는 길입니다.");
}

}  // namespace

int main() {
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> deck(shape);
  for (char& cell : deck) std::cin >> cell;
  const std::optional<int> tilts = fewest_tilts(deck);
  std::cout << (tilts && *tilts <= most_tilts ? *tilts : -1) << '\n';
  if (Drawing drawing; drawing) draw(drawing, deck);
}

// Tries every three empty cells.
#include <iostream>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/rays.hpp>

namespace {

using namespace gridjudge;

constexpr char screen = '#';

bool spoils_a_sheet(const Grid<char>& room) {
  const Moves beams = Moves::orthogonal();
  for (const Point torch : cells_where(room, [](char cell) { return cell == 'T'; })) {
    for (const Point step : beams.offsets()) {
      for (const Point lit : ray(room, torch, step, [](char cell) { return cell != screen; })) {
        if (room[lit] == 'S') return true;
      }
    }
  }
  return false;
}

}  // namespace

int main() {
  int side = 0;
  std::cin >> side;
  Grid<char> room({side, side});
  for (char& cell : room) std::cin >> cell;

  std::vector<Point> found;
  for_each_choice(cells_where(room, [](char cell) { return cell == 'X'; }), 3,
                  [&](const std::vector<Point>& screens) {
                    if (!found.empty()) return;
                    Grid<char> trial = room;
                    for (const Point at : screens) trial[at] = screen;
                    if (!spoils_a_sheet(trial)) found = screens;
                  });
  std::cout << (found.empty() ? "NO" : "YES") << '\n';

  if (Drawing drawing; found.empty()) {
    drawing.says("Wherever the three screens stand, a beam reaches a sheet.",
                 "가림막 세 개를 어디에 세워도 빛이 닿는 인화지가 있습니다.");
  } else {
    for (const Point at : found) drawing.mark(at);
    drawing.says("Screens on the cells in brackets protect every sheet.",
                 "대괄호로 표시한 칸에 가림막을 세우면 어느 인화지에도 빛이 닿지 않습니다.");
  }
}

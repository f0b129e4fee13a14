// A complete line is a run of five stamped cells.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rays.hpp>

int main() {
  using namespace gridjudge;
  constexpr int stamped = 0;
  Grid<int> card({5, 5});
  for (int& number : card) std::cin >> number;

  Drawing drawing;
  int visits = 0;
  for (int lines = 0; lines < 3;) {
    int stall = 0;
    std::cin >> stall;
    ++visits;
    const Point at = card.point(static_cast<std::size_t>(std::ranges::find(card, stall) - card.begin()));
    card[at] = stamped;
    lines = 0;
    for (const Point step : {Point{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      lines += static_cast<int>(std::ranges::count(equal_runs(card, step), 5, &CellRun::length));
    }

    drawing.frame();
    drawing.cell(at, "*", Colour::green);
    drawing.highlight(at);
    drawing.caption("Visit " + std::to_string(visits) + " is to stall " + std::to_string(stall) +
                        ". Complete lines: " + std::to_string(lines) + ".",
                    std::to_string(visits) + "번째로 " + std::to_string(stall) +
                        "번 부스를 방문합니다. 완성된 줄은 " + std::to_string(lines) + "개입니다.");
  }
  std::cout << visits << '\n';
}

// Bursts the large groups and lets the other beads fall, until nothing bursts.
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>

#include "beads.hpp"

int main() {
  using namespace gridjudge;
  Beads beads = read_beads(std::cin);
  Drawing drawing;
  drawing.frame();
  drawing.caption("The beads before the first round.", "처음의 구슬입니다.");
  int rounds = 0;
  for (auto cells = burst(beads); !cells.empty(); cells = burst(beads)) {
    const std::string round = std::to_string(++rounds);
    drawing.frame();
    for (const Point at : cells) drawing.cell(at, '*', Colour::red);
    drawing.caption("In round " + round + ", the beads marked * burst.",
                    round + "번째 차례에 * 표시한 구슬이 터집니다.");
    settle(beads);
    drawing.frame();
    drawing.cells(beads);
    drawing.caption("The remaining beads fall.", "남은 구슬이 떨어집니다.");
  }
  std::cout << rounds << '\n';
}

#include <iostream>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/moves.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<int> site({side, side});
  for (int& cell : site) std::cin >> cell;

  const Moves around = Moves::king(Corners::allowed);
  Grid<int> noisy = site;
  for (const Point generator : cells_where(site, [](int cell) { return cell == 1; })) {
    for_each_move(site, generator, around, any_cell, [&](Point at) { noisy[at] = 1; });
  }
  const auto loud = cells_where(noisy, [](int cell) { return cell == 1; });
  std::cout << site.size() - loud.size() << '\n';

  Drawing drawing;
  for (const Point at : loud) drawing.mark(at);
  if (loud.empty()) {
    drawing.says("There is no generator, so every cell is quiet.", "발전기가 없으므로 모든 칸이 조용합니다.");
  } else {
    drawing.says("The cells in brackets have a generator or touch one. Any other cell is quiet.",
                 "대괄호는 발전기가 있거나 발전기와 닿은 칸입니다. 나머지 칸만 조용합니다.");
  }
}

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
  const auto quiet = cells_where(noisy, [](int cell) { return cell == 0; });
  std::cout << quiet.size() << '\n';

  Drawing drawing;
  for (const Point at : quiet) drawing.mark(at);
  drawing.says("The quiet cells are in brackets.", "대괄호는 조용한 칸입니다.");
}

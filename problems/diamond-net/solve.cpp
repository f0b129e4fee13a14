// The net covers the cells that are at most N / 2 steps from the centre.
#include <cstdlib>
#include <iostream>

#include <gridjudge/drawing.hpp>

namespace {

int catch_in_next_pond(gridjudge::Drawing& drawing) {
  int side = 0;
  std::cin >> side;
  const int middle = side / 2;
  int fish = 0;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      char digit = 0;
      std::cin >> digit;
      if (std::abs(row - middle) + std::abs(col - middle) > middle) continue;
      fish += digit - '0';
      drawing.mark({row, col});
    }
  }
  return fish;
}

}  // namespace

int main() {
  int ponds = 0;
  std::cin >> ponds;
  gridjudge::Drawing drawing;
  drawing.says("The net covers the cells in brackets.", "대괄호는 그물이 덮는 칸입니다.");
  for (int pond = 1; pond <= ponds; ++pond)
    std::cout << '#' << pond << ' ' << catch_in_next_pond(drawing) << '\n';
}

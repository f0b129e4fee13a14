#include <algorithm>
#include <iostream>

#include <gridjudge/components.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<char> quilt(Shape{side, side});
  for (char& patch : quilt) std::cin >> patch;

  const auto by_day = regions(quilt, Moves::orthogonal()).count();
  std::ranges::replace(quilt, 'G', 'R');
  const auto by_lamplight = regions(quilt, Moves::orthogonal()).count();
  std::cout << by_day << ' ' << by_lamplight << '\n';
}

#include <iostream>

#include <gridjudge/drawing.hpp>

#include "belts.hpp"

int main() {
  using namespace gridjudge;
  const Grid<int> sky = read_sky();
  const auto belts = belts_in(sky);
  if (belts.empty()) {
    std::cout << "0\n";
    return 0;
  }
  const CellRun belt = belts.front();
  std::cout << sky[belt.first] << '\n' << belt.first.row + 1 << ' ' << belt.first.col + 1 << '\n';

  Drawing drawing;
  drawing.mark(belt.first);
  drawing.mark(belt.last);
  drawing.says("The two ends of the belt are in brackets.", "대괄호는 띠의 양 끝입니다.");
}

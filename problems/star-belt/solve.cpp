#include <algorithm>
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>

#include "belts.hpp"

int main() {
  using namespace gridjudge;
  const Grid<int> sky = read_sky();
  const auto belts = belts_in(sky);
  Drawing drawing;
  if (belts.empty()) {
    std::string english = "No line has exactly five stars of one colour.";
    std::string korean = "같은 색의 별이 정확히 다섯 개 이어진 줄이 없습니다.";
    if (const auto lines = lines_in(sky); !lines.empty()) {
      const CellRun longest = std::ranges::max(lines, {}, &CellRun::length);
      drawing.mark(longest.first);
      drawing.mark(longest.last);
      english += " The longest has " + std::to_string(longest.length) + ", and its ends are in brackets.";
      korean += " 가장 긴 줄의 별은 " + std::to_string(longest.length) + "개이고, 대괄호는 그 양 끝입니다.";
    }
    drawing.says(english, korean);
    std::cout << "0\n";
    return 0;
  }
  const CellRun belt = belts.front();
  std::cout << sky[belt.first] << '\n' << belt.first.row + 1 << ' ' << belt.first.col + 1 << '\n';

  drawing.mark(belt.first);
  drawing.mark(belt.last);
  drawing.says("The two ends of the belt are in brackets.", "대괄호는 띠의 양 끝입니다.");
}

// Simulates the days until no valve opens.
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>

#include "tanks.hpp"

namespace {

using namespace gridjudge;

void draw_day(Drawing& drawing, const Farm& farm, const Route& joined, int days) {
  drawing.frame();
  drawing.cells(farm.level);
  for (const Point tank : joined) drawing.cell(tank, farm.level[tank], Colour::blue);
  const std::string day = std::to_string(days);
  const std::string count = std::to_string(joined.size());
  drawing.caption("On day " + day + ", " + count + " tanks have an open valve and are levelled.",
                  day + "일째에 밸브가 열린 수조 " + count + "개의 수위가 맞춰집니다.");
}

}  // namespace

int main() {
  Farm farm = read_farm(std::cin);
  Drawing drawing;
  drawing.frame();
  drawing.caption("The levels before the first day.", "처음의 수위입니다.");
  int days = 0;
  for (Route joined = pass_day(farm); !joined.empty(); joined = pass_day(farm)) {
    ++days;
    if (drawing) draw_day(drawing, farm, joined, days);
  }
  std::cout << days << '\n';
}

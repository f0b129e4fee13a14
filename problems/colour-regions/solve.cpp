#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/components.hpp>
#include <gridjudge/drawing.hpp>

namespace {

using namespace gridjudge;

// The regions by day can be read off the input, so this shows the others.
void draw(Drawing& drawing, std::size_t by_day, const Components& by_lamplight) {
  const std::string day = std::to_string(by_day);
  const std::string night = std::to_string(by_lamplight.count());
  drawing.groups(by_lamplight.label);
  drawing.says("Letters are the regions by lamplight, when red and green look alike. The count is " + day +
                   " by day and " + night + " by lamplight.",
               "알파벳은 빨강과 초록이 똑같아 보이는 등불 아래에서의 영역입니다. 영역은 낮에 " + day +
                   "개, 등불 아래에서 " + night + "개입니다.");
}

}  // namespace

int main() {
  int side = 0;
  std::cin >> side;
  Grid<char> quilt(Shape{side, side});
  for (char& patch : quilt) std::cin >> patch;

  const auto by_day = regions(quilt, Moves::orthogonal()).count();
  std::ranges::replace(quilt, 'G', 'R');
  const Components by_lamplight = regions(quilt, Moves::orthogonal());
  std::cout << by_day << ' ' << by_lamplight.count() << '\n';
  if (Drawing drawing; drawing) draw(drawing, by_day, by_lamplight);
}

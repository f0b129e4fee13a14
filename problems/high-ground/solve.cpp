#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/components.hpp>
#include <gridjudge/drawing.hpp>

namespace {

using namespace gridjudge;

Components islands_at(const Grid<int>& heights, int level) {
  return components(heights, Moves::orthogonal(), [level](int height) { return height > level; });
}

void draw(Drawing& drawing, const Grid<int>& heights, int best_level) {
  const Components islands = islands_at(heights, best_level);
  const std::string level = std::to_string(best_level);
  const std::string count = std::to_string(islands.count());
  drawing.groups(islands.label);
  drawing.says("Letters are the islands when the cloud is at level " + level + ". No level shows more than " +
                   count + ".",
               "알파벳은 구름의 높이가 " + level + "일 때 보이는 섬입니다. 이때 섬이 " + count +
                   "개로 가장 많습니다.");
}

}  // namespace

int main() {
  int side = 0;
  std::cin >> side;
  Grid<int> heights(Shape{side, side});
  for (int& height : heights) std::cin >> height;

  const int highest = std::ranges::max(heights);
  std::size_t most = 0;
  int best_level = 0;
  for (int level = 0; level < highest; ++level) {
    const std::size_t count = islands_at(heights, level).count();
    if (count <= most) continue;
    most = count;
    best_level = level;
  }
  std::cout << most << '\n';
  if (Drawing drawing; drawing) draw(drawing, heights, best_level);
}

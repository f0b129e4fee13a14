// Tries every height on the number of stacks of each height.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <limits>
#include <map>
#include <string>

#include <gridjudge/drawing.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  int in_shed = 0;
  std::cin >> shape.rows >> shape.cols >> in_shed;
  Grid<int> yard(shape);
  std::map<int, int> stacks_of_height;
  for (int& height : yard) {
    std::cin >> height;
    ++stacks_of_height[height];
  }

  int least = std::numeric_limits<int>::max();
  int best = 0;
  for (int target = 0; target <= 256; ++target) {
    int taken_off = 0;
    int put_on = 0;
    for (const auto& [height, stacks] : stacks_of_height) {
      taken_off += std::max(height - target, 0) * stacks;
      put_on += std::max(target - height, 0) * stacks;
    }
    const int minutes = 2 * taken_off + put_on;
    if (put_on > in_shed + taken_off || minutes > least) continue;
    least = minutes;
    best = target;
  }
  std::cout << least << ' ' << best << '\n';

  if (Drawing drawing; drawing) {
    drawing.frame();
    drawing.caption("The height of each stack.", "각 칸의 높이입니다.");
    drawing.frame();
    for (std::size_t cell = 0; cell < yard.size(); ++cell) {
      const int change = best - yard[cell];
      drawing.cell(yard.point(cell), (change > 0 ? "+" : "") + std::to_string(change));
    }
    drawing.caption("The change to each stack for the height " + std::to_string(best) + ".",
                    "높이를 " + std::to_string(best) + "에 맞출 때 각 칸의 변화입니다.");
  }
}

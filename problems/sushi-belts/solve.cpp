// Rotates each belt by all its steps at once.
#include <algorithm>
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rotation.hpp>

namespace {

using namespace gridjudge;

// Only this number of the last seconds get a frame each, because a frame changes every cell.
constexpr int drawn_seconds = 30;

Grid<int> after(Grid<int> counter, int seconds) {
  for (int depth = 0; 2 * depth < std::min(counter.rows(), counter.cols()); ++depth) {
    rotate_along(counter, ring({depth, depth}, {counter.rows() - 1 - depth, counter.cols() - 1 - depth}),
                 -seconds);
  }
  return counter;
}

void draw(Drawing& drawing, const Grid<int>& counter, int seconds) {
  drawing.frame();
  drawing.caption("The plates at the start.", "처음 접시의 배치입니다.");
  for (int second = std::max(1, seconds - drawn_seconds + 1); second <= seconds; ++second) {
    drawing.frame();
    drawing.cells(after(counter, second));
    drawing.caption("The plates after second " + std::to_string(second) + ".",
                    std::to_string(second) + "초 뒤 접시의 배치입니다.");
  }
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  Shape shape;
  int seconds = 0;
  std::cin >> shape.rows >> shape.cols >> seconds;
  Grid<int> counter(shape);
  for (int& plate : counter) std::cin >> plate;
  const Grid<int> moved = after(counter, seconds);
  for (int row = 0; row < shape.rows; ++row) {
    for (int col = 0; col < shape.cols; ++col)
      std::cout << moved[{row, col}] << (col + 1 < shape.cols ? ' ' : '\n');
  }
  if (Drawing drawing; drawing) draw(drawing, counter, seconds);
}

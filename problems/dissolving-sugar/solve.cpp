// A cell of sugar dissolves in the minute that equals the fewest cells of sugar on a route to it from a
// corner.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>

#include <gridjudge/cheapest_path.hpp>
#include <gridjudge/drawing.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> sugar(shape);
  for (int& cell : sugar) std::cin >> cell;

  const auto wet_after =
      zero_one_cost_map(sugar, {0, 0}, Moves::orthogonal(), any_cell, [](int cell) { return cell; });
  const std::int64_t minutes = std::ranges::max(wet_after);
  Drawing drawing;
  int dissolved = 0;
  for (std::int64_t minute = 0; minute <= minutes; ++minute) {
    drawing.frame();
    dissolved = 0;
    for (std::size_t cell = 0; cell < sugar.size(); ++cell) {
      if (wet_after[cell] != minute) continue;
      dissolved += sugar[cell];
      drawing.cell(sugar.point(cell), '~', Colour::blue);
    }
    if (minute == 0) {
      drawing.caption("Water is shown as ~. A 0 is a dry bubble.", "~ 표시는 물이고, 0은 기포입니다.");
    } else {
      drawing.caption(
          "Cells that dissolve in minute " + std::to_string(minute) + ": " + std::to_string(dissolved) + ".",
          std::to_string(minute) + "분째에 " + std::to_string(dissolved) + "칸이 녹습니다.");
    }
  }
  std::cout << minutes << '\n' << dissolved << '\n';
}

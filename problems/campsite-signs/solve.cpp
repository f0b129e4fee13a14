// One search from the tap gives the distance of every cell.
#include <cstddef>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/spread.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> site(shape);
  for (char& cell : site) std::cin >> cell;

  const auto is_tap = [](char cell) { return cell == '2'; };
  const auto is_grass = [](char cell) { return cell == '1'; };
  const Grid<int> steps = spread(site, is_tap, Moves::orthogonal(), is_grass).step;
  for (std::size_t cell = 0; cell < site.size(); ++cell) {
    std::cout << (site[cell] == '0' ? 0 : steps[cell])
              << (site.point(cell).col + 1 < shape.cols ? ' ' : '\n');
  }

  Drawing drawing;
  drawing.steps(steps);
  drawing.says(
      "Numbers are steps to the tap. Grass that cannot reach the tap gets -1, and every tree gets 0.",
      "숫자는 수돗가까지의 걸음 수입니다. 수돗가로 갈 수 없는 잔디밭은 -1, 나무는 모두 0입니다.");
}

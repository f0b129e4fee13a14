// Records the rows and columns that have a zero before it changes anything.
#include <cstddef>
#include <iostream>
#include <set>

#include <gridjudge/drawing.hpp>
#include <gridjudge/grid.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> readings(shape);
  std::set<int> rows;
  std::set<int> cols;
  Drawing drawing;
  for (std::size_t cell = 0; cell < readings.size(); ++cell) {
    std::cin >> readings[cell];
    if (readings[cell] != 0) continue;
    const Point sensor = readings.point(cell);
    rows.insert(sensor.row);
    cols.insert(sensor.col);
    drawing.mark(sensor);
  }
  drawing.says("Only the zeros in brackets clear their rows and columns.",
               "대괄호 안의 0이 있는 행과 열만 지웁니다.");

  for (int row = 0; row < shape.rows; ++row) {
    for (int col = 0; col < shape.cols; ++col) {
      const bool cleared = rows.contains(row) || cols.contains(col);
      std::cout << (cleared ? 0 : readings[{row, col}]) << (col + 1 < shape.cols ? ' ' : '\n');
    }
  }
}

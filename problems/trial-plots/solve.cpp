// Completes the field by backtracking.
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/sudoku.hpp>

int main() {
  using namespace gridjudge;
  Grid<int> given(sudoku_shape);
  for (int& variety : given) std::cin >> variety;
  const Grid<int> field = complete_sudoku(given).value();
  for (int row = 0; row < 9; ++row) {
    for (int col = 0; col < 9; ++col) std::cout << field[{row, col}] << (col < 8 ? ' ' : '\n');
  }

  Drawing drawing;
  drawing.frame();
  drawing.caption("The plots with 0 are empty.", "0이 적힌 칸이 빈칸입니다.");
  drawing.frame();
  for (const Point at : cells_where(given, [](int variety) { return variety == 0; })) {
    drawing.cell(at, field[at], Colour::green);
  }
  drawing.caption("One way to complete the field.", "밭을 채우는 방법 중 하나입니다.");
}

#include <iostream>

#include <gridjudge/grid.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> ducks(shape);
  for (int& count : ducks) std::cin >> count;
  for (int row = 0; row < shape.rows; ++row) {
    for (int col = 0; col < shape.cols; ++col) {
      int geese = 0;
      std::cin >> geese;
      std::cout << ducks[{row, col}] + geese << (col + 1 < shape.cols ? ' ' : '\n');
    }
  }
}

// Accepts a field that plain backtracking completes quickly.
#include <iostream>

#include <gridjudge/sudoku.hpp>

int main() {
  gridjudge::Grid<int> field(gridjudge::sudoku_shape);
  for (int& variety : field) std::cin >> variety;
  if (complete_sudoku(field, 10'000'000)) return 0;
  std::cout << "the field cannot be completed, or plain backtracking writes more than 10,000,000 numbers\n";
  return 1;
}

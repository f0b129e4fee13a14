// Accepts a quilt that plain backtracking finishes quickly.
#include <iostream>

#include "quilt.hpp"

int main() {
  if (complete_sudoku(read_quilt(std::cin), 100'000)) return 0;
  std::cout << "the quilt cannot be finished, or plain backtracking writes more than 100,000 numbers\n";
  return 1;
}

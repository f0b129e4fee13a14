// Accepts a quilt that can be finished.
#include <iostream>

#include "quilt.hpp"

int main() {
  if (can_finish(read_quilt(std::cin))) return 0;
  std::cout << "the quilt cannot be finished\n";
  return 1;
}

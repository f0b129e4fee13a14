#include <iostream>

#include "belts.hpp"

int main() {
  const auto count = belts_in(read_sky()).size();
  if (count <= 1) return 0;
  std::cout << "the photograph has " << count << " belts, but may have at most one\n";
  return 1;
}

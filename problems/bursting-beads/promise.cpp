// Rejects a case in which a bead could still fall.
#include <iostream>

#include "beads.hpp"

int main() {
  Beads beads = read_beads(std::cin);
  if (!settle(beads)) return 0;
  std::cout << "a bead has an empty cell below it\n";
  return 1;
}

// Rejects a rack in which a sock could still fall.
#include <iostream>

#include <gridjudge/gravity.hpp>

int main() {
  int side = 0;
  int moves = 0;
  std::cin >> side >> moves;
  gridjudge::Grid<int> rack({side, side});
  for (int& sock : rack) std::cin >> sock;
  if (fall(rack, {1, 0}, 0) == 0) return 0;
  std::cout << "a sock has an empty cell below it\n";
  return 1;
}

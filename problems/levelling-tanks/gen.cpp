// Usage: gen SIDE SEED. Prints a farm in which one valve opens on each day, along a winding line of tanks.
// Only a difference of 2 opens a valve. The tanks of the line differ by 3 until the one before is levelled.
#include <iostream>
#include <string>

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: gen SIDE SEED\n";
    return 2;
  }
  const int side = std::stoi(argv[1]);
  const int low = static_cast<int>(std::stoull(argv[2]) % 90);
  std::cout << side << " 2 2\n";
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      const bool on_line = row % 2 == 0 || col == (row % 4 == 1 ? side - 1 : 0);
      const int level = row + col == 0 ? low + 1 : low + (row + col) % 2 * 3;
      std::cout << (on_line ? level : 100) << (col + 1 < side ? ' ' : '\n');
    }
  }
}

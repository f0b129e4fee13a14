// Prints a rink with a chain of rings. There are two equally short ways through each ring, so the number of
// shortest routes doubles each time. The seed is not used.
#include <iostream>
#include <string>
#include <vector>

int main() {
  constexpr std::size_t rings = 24;
  const std::vector<std::string> ring{"D...", "..D.", "D...", "DDD."};
  std::vector<std::string> rink(2 * rings + 2, std::string(4 * rings + 1, 'D'));
  for (std::size_t index = 0; index < rings; ++index) {
    for (std::size_t row = 0; row < ring.size(); ++row)
      rink[2 * index + row].replace(4 * index, 4, ring[row]);
  }
  rink[1].front() = 'R';
  rink.back().back() = 'G';
  std::cout << rink.size() << ' ' << rink.front().size() << '\n';
  for (const std::string& row : rink) std::cout << row << '\n';
}

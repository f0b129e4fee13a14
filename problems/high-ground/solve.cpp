#include <algorithm>
#include <cstddef>
#include <iostream>

#include <gridjudge/components.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<int> heights(Shape{side, side});
  for (int& height : heights) std::cin >> height;

  const int highest = std::ranges::max(heights);
  std::size_t most = 0;
  for (int level = 0; level < highest; ++level) {
    const auto shows = [level](int height) { return height > level; };
    most = std::max(most, components(heights, Moves::orthogonal(), shows).count());
  }
  std::cout << most << '\n';
}

// Marks each square metre of each photo, and counts the marks.
#include <algorithm>
#include <cstddef>
#include <iostream>

#include <gridjudge/grid.hpp>

int main() {
  using namespace gridjudge;
  constexpr Shape site{100, 100};
  constexpr Shape photo{10, 10};
  int photos = 0;
  std::cin >> photos;
  Grid<int> shown(site);
  for (; photos > 0; --photos) {
    Point corner;
    std::cin >> corner.col >> corner.row;
    for (std::size_t cell = 0; cell < photo.cells(); ++cell) shown[corner + photo.point(cell)] = 1;
  }
  std::cout << std::ranges::count(shown, 1) << '\n';
}

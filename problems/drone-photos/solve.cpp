// Marks each square metre of each photo, and counts the marks.
#include <algorithm>
#include <cstddef>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/grid.hpp>

int main() {
  using namespace gridjudge;
  constexpr Shape site{100, 100};
  constexpr Shape photo{10, 10};
  int photos = 0;
  std::cin >> photos;
  Grid<int> shown(site, -1);
  for (; photos > 0; --photos) {
    Point corner;
    int south = 0;
    std::cin >> corner.col >> south;
    corner.row = site.rows - photo.rows - south;
    for (std::size_t cell = 0; cell < photo.cells(); ++cell) shown[corner + photo.point(cell)] = 0;
  }
  std::cout << std::ranges::count(shown, 0) << '\n';
  Drawing drawing;
  drawing.groups(shown);
  drawing.says("The cells with A are in at least one photo.",
               "A로 표시한 칸은 사진에 한 번 이상 찍힌 곳입니다.");
}

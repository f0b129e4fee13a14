// From each top left corner, tries only the squares that are larger than the best so far.
#include <cstddef>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/grid.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> posts(shape);
  for (char& height : posts) std::cin >> height;

  Point best;
  int side = 1;
  for (std::size_t cell = 0; cell < posts.size(); ++cell) {
    const Point first = posts.point(cell);
    const auto is_level = [&](Point offset) { return posts[first + offset] == posts[first]; };
    for (int apart = side; posts.contains(first + Point{apart, apart}); ++apart) {
      if (is_level({0, apart}) && is_level({apart, 0}) && is_level({apart, apart})) {
        best = first;
        side = apart + 1;
      }
    }
  }
  std::cout << side * side << '\n';

  Drawing drawing;
  drawing.frame();
  drawing.highlight(best, best + Point{side - 1, side - 1});
  drawing.caption("The outline is a largest square with four equal corners.",
                  "테두리는 네 모퉁이의 높이가 같은 가장 큰 정사각형입니다.");
}

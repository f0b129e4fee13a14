// Takes the sum at each position of the photo from the prefix sums of the chart.
#include <cstddef>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/prefix_sums.hpp>

int main() {
  using namespace gridjudge;
  int cases = 0;
  std::cin >> cases;
  Drawing drawing;
  for (int number = 1; number <= cases; ++number) {
    int side = 0;
    int photo_side = 0;
    std::cin >> side >> photo_side;
    Grid<int> chart(Shape{side, side});
    for (int& stars : chart) std::cin >> stars;

    const PrefixSums sums(chart);
    const auto stars_at = [&](Point corner) {
      return sums.sum(corner, corner + Point{photo_side - 1, photo_side - 1});
    };
    const Shape corners{side - photo_side + 1, side - photo_side + 1};
    Point best;
    for (std::size_t each = 0; each < corners.cells(); ++each) {
      if (stars_at(corners.point(each)) > stars_at(best)) best = corners.point(each);
    }
    std::cout << '#' << number << ' ' << stars_at(best) << '\n';

    const Shape photo{photo_side, photo_side};
    for (std::size_t each = 0; each < photo.cells(); ++each) drawing.mark(best + photo.point(each));
    drawing.says("The cells in brackets make the best photo.",
                 "대괄호로 표시한 칸을 찍으면 별이 가장 많이 담깁니다.");
  }
}

// Writes the quadtree in preorder. A divided square ends when the square with its last cell has been written.
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/drawing.hpp>
#include <gridjudge/quadtree.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<char> pattern(Shape{side, side});
  for (char& cell : pattern) std::cin >> cell;

  std::vector<Point> open;  // the last cell of each square whose parenthesis is not yet closed
  Drawing drawing;
  for (const QuadtreeNode& square : quadtree(pattern)) {
    std::string text(1, square.uniform ? pattern[square.first] : '(');
    if (square.uniform) {
      for (; !open.empty() && open.back() == square.last; open.pop_back()) text += ')';
    } else {
      open.push_back(square.last);
    }
    std::cout << text;
    drawing.frame();
    drawing.highlight(square.first, square.last);
    drawing.caption("Added to the code: " + text, "코드에 덧붙이는 내용: " + text);
  }
  std::cout << '\n';
}

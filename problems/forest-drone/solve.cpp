#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/shortest_path.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<char> forest(Shape{side, side});
  for (char& cell : forest) std::cin >> cell;

  const auto is_clear = [](char cell) { return cell == '0'; };
  const Moves moves = Moves::king(Corners::allowed);
  const Point start{0, 0};
  const Point goal{side - 1, side - 1};
  Drawing drawing;
  if (!is_clear(forest[start])) {
    std::cout << "-1\n";
    drawing.mark(start);
    drawing.says("The first cell has a tree.", "이륙하는 칸에 나무가 있습니다.");
    return 0;
  }

  Grid<int> photographs = distance_map(forest, start, moves, is_clear);
  for (int& count : photographs) count += count >= 0 ? 1 : 0;
  std::cout << photographs[goal] << '\n';
  drawing.steps(photographs);
  drawing.mark(goal);
  drawing.says("Numbers are the fewest photographs up to each cell. The last cell is in brackets.",
               "숫자는 그 칸까지 찍는 사진 수의 최솟값입니다. 대괄호는 착륙하는 칸입니다.");
}

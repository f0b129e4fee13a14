// Searches from every cell of lawn, and keeps the greatest distance.
#include <algorithm>
#include <cstddef>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/shortest_path.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> garden(shape);
  for (char& cell : garden) std::cin >> cell;

  const Moves moves = Moves::orthogonal();
  const auto is_lawn = [](char cell) { return cell == 'L'; };
  int longest = -1;  // so that `from` is on the lawn, even if no trip is possible
  Point from;
  Point to;
  for (std::size_t cell = 0; cell < garden.size(); ++cell) {
    if (!is_lawn(garden[cell])) continue;
    const Grid<int> distances = distance_map(garden, garden.point(cell), moves, is_lawn);
    const auto farthest = std::ranges::max_element(distances);
    if (*farthest <= longest) continue;
    longest = *farthest;
    from = garden.point(cell);
    to = garden.point(static_cast<std::size_t>(farthest - distances.begin()));
  }
  std::cout << longest << '\n';

  if (Drawing drawing; drawing) {
    drawing.steps(distance_map(garden, from, moves, is_lawn));
    if (longest == 0) {
      drawing.says("No two cells of lawn share a side, so no trip is possible.",
                   "변을 맞댄 잔디 칸이 없어서 잔디깎이가 움직일 수 없습니다.");
      return 0;
    }
    drawing.mark(from);
    drawing.mark(to);
    drawing.says("A longest trip is between the two cells in brackets. Numbers are moves from one of them.",
                 "대괄호로 표시한 두 칸 사이가 가장 멉니다. 숫자는 그중 한 칸에서부터의 이동 횟수입니다.");
  }
}

// A group of k tiles is worth k * k, so each tile adds the size of its group.
#include <cstddef>
#include <iostream>

#include <gridjudge/components.hpp>
#include <gridjudge/drawing.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.cols >> shape.rows;
  Grid<char> board(shape);
  for (char& tile : board) std::cin >> tile;

  const Components groups = regions(board, Moves::orthogonal());
  std::size_t white = 0;
  std::size_t blue = 0;
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    (board[cell] == 'W' ? white : blue) += groups.sizes[static_cast<std::size_t>(groups.label[cell])];
  }
  std::cout << white << ' ' << blue << '\n';

  Drawing drawing;
  drawing.groups(groups.label);
  drawing.says("Each letter is one group of tiles.", "같은 글자는 같은 묶음입니다.");
}

// Searches two copies of the floor: layer 0 for horizontal sections and layer 1 for vertical ones. A move
// between the layers is an elbow.
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/cheapest_path.hpp>
#include <gridjudge/drawing.hpp>

int main() {
  using namespace gridjudge;
  constexpr int section = 100;
  constexpr int elbow = 500;
  int side = 0;
  std::cin >> side;
  Grid<char> board(Shape{side, side, 2});
  const std::size_t cells = board.size() / 2;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    std::cin >> board[cell];
    board[cells + cell] = board[cell];
  }

  const auto cost = [&](Point from, Point to) {
    const int diagonal = to.row + to.col;
    if (from.layer != to.layer) return diagonal == 0 || diagonal == 2 * (side - 1) ? 0 : elbow;
    // A section in the wrong layer costs more than a change of layer before it and another after it.
    return (from.row != to.row) == (to.layer == 1) ? section : 2 * (section + elbow);
  };
  const auto is_open = [](char cell) { return cell == '0'; };
  const auto best = *cheapest_route(board, {0, 0}, {side - 1, side - 1}, Moves::six(), is_open, cost);
  std::cout << best.cost << '\n';

  Route pipe{{0, 0}};
  for (const Point at : best.route) {
    if (pipe.back() != Point{at.row, at.col}) pipe.push_back({at.row, at.col});
  }
  Drawing drawing;
  drawing.route(pipe);
  for (std::size_t index = 1; index + 1 < pipe.size(); ++index) {
    if (pipe[index] - pipe[index - 1] != pipe[index + 1] - pipe[index]) drawing.mark(pipe[index]);
  }
  const std::string sections = std::to_string(pipe.size() - 1);
  drawing.says(
      "A cheapest pipe has " + sections + " sections, and an elbow in each cell in brackets.",
      "비용이 가장 작은 관은 직관이 " + sections + "개이고, 대괄호로 표시한 칸마다 엘보가 있습니다.");
}

// Tries every seven stamps, and keeps one good piece to draw.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/traversal.hpp>

namespace {

using namespace gridjudge;

constexpr Shape sheet_shape{5, 5};

// A stamp with no neighbour in the piece rules out most sets, at much less cost than a search.
bool holds_together(const std::vector<Point>& piece) {
  static const Moves moves = Moves::orthogonal();
  const auto has_neighbour = [&](Point at) {
    return std::ranges::any_of(
        piece, [&](Point other) { return std::abs(other.row - at.row) + std::abs(other.col - at.col) == 1; });
  };
  if (!std::ranges::all_of(piece, has_neighbour)) return false;
  Grid<char> taken(sheet_shape);
  for (const Point at : piece) taken[at] = 1;
  return area(taken, piece.front(), moves, [](char is_taken) { return is_taken != 0; }) == piece.size();
}

}  // namespace

int main() {
  Grid<char> sheet(sheet_shape);
  for (char& stamp : sheet) std::cin >> stamp;
  int pieces = 0;
  std::vector<Point> example;
  for_each_choice(cells_where(sheet, any_cell), 7, [&](const std::vector<Point>& piece) {
    const auto swans = std::ranges::count_if(piece, [&](Point at) { return sheet[at] == 'S'; });
    if (swans < 4 || !holds_together(piece)) return;
    ++pieces;
    example = piece;
  });
  std::cout << pieces << '\n';

  if (Drawing drawing; drawing && pieces > 0) {
    for (const Point at : example) drawing.mark(at);
    drawing.says("The stamps in brackets are one piece, out of " + std::to_string(pieces) + ".",
                 "대괄호로 표시한 우표는 가능한 조각 " + std::to_string(pieces) + "가지 중 하나입니다.");
  }
}

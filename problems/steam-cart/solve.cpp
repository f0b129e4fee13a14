// Keeps the cart apart from the map, and puts it back for printing.
#include <cstddef>
#include <iostream>
#include <string>
#include <string_view>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/rays.hpp>

namespace {

using namespace gridjudge;

// Both are in the order of Moves::orthogonal().
constexpr std::string_view cart_symbols = "^v<>";
constexpr std::string_view move_commands = "UDLR";

void blow(Grid<char>& park, Point cart, Point step, Drawing& drawing) {
  const Point last = ray_end(park, cart, step, [](char cell) { return cell == '.' || cell == '-'; });
  const Point hit = last + step;
  if (!park.contains(hit)) {
    drawing.caption("The jet leaves the park.", "증기가 공원을 벗어납니다.");
    return;
  }
  drawing.highlight(hit);
  if (park[hit] == '*') {
    park[hit] = '.';
    drawing.cell(hit, '.');
    drawing.caption("The jet melts a heap of snow.", "증기가 눈 더미를 녹입니다.");
  } else {
    drawing.caption("A rock stops the jet.", "증기가 바위에 막힙니다.");
  }
}

void carry_out(const std::string& commands, Grid<char>& park, Drawing& drawing) {
  const Moves moves = Moves::orthogonal();
  Point cart =
      cells_where(park, [](char cell) { return cart_symbols.find(cell) != std::string_view::npos; }).front();
  std::size_t facing = cart_symbols.find(park[cart]);
  park[cart] = '.';
  drawing.frame();
  drawing.cell(cart, '.');
  drawing.piece(cart, "C", moves.offsets()[facing]);
  drawing.caption("The cart is shown as C.", "증기차는 C로 표시합니다.");
  for (std::size_t index = 0; index < commands.size(); ++index) {
    drawing.frame();
    drawing.item("commands", index);
    if (commands[index] != 'S') facing = move_commands.find(commands[index]);
    const Point step = moves.offsets()[facing];
    if (commands[index] == 'S') {
      blow(park, cart, step, drawing);
    } else if (park.contains(cart + step) && park[cart + step] == '.') {
      cart = cart + step;
      drawing.caption("The cart moves by one cell.", "증기차가 한 칸 움직입니다.");
    } else {
      drawing.caption("The cart faces that way, but cannot move.", "그쪽을 향하지만 움직이지는 못합니다.");
    }
    drawing.piece(cart, "C", step);
  }
  park[cart] = cart_symbols[facing];
}

}  // namespace

int main() {
  int parks = 0;
  std::cin >> parks;
  Drawing drawing;
  for (int number = 1; number <= parks; ++number) {
    Shape shape;
    std::cin >> shape.rows >> shape.cols;
    Grid<char> park(shape);
    for (char& cell : park) std::cin >> cell;
    int count = 0;
    std::string commands;
    std::cin >> count >> commands;
    carry_out(commands, park, drawing);
    std::cout << '#' << number << ' ';
    for (int row = 0; row < shape.rows; ++row) {
      for (int col = 0; col < shape.cols; ++col) std::cout << park[{row, col}];
      std::cout << '\n';
    }
  }
}

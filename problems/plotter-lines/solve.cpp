// Marks each segment at the sum of its two ends, which is the same in both directions.
#include <array>
#include <cstddef>
#include <iostream>
#include <string>
#include <string_view>

#include <gridjudge/drawing.hpp>
#include <gridjudge/moves.hpp>

namespace {

using namespace gridjudge;

// The character that shows the segments at a dot.
std::string_view joint(const Grid<bool>& drawn, Point dot) {
  static constexpr std::array shapes{"·", "╶", "╴", "─", "╷", "┌", "┐", "┬",
                                     "╵", "└", "┘", "┴", "│", "├", "┤", "┼"};
  const Moves moves = Moves::orthogonal();
  std::size_t sides = 0;
  for (const Point step : moves.offsets()) {
    const Point segment = dot + dot + step;
    sides = sides * 2 + (drawn.contains(segment) && drawn[segment] ? 1 : 0);
  }
  return shapes.at(sides);
}

}  // namespace

int main() {
  std::string commands;
  std::cin >> commands;
  const Shape sheet{11, 11};
  Grid<bool> drawn(Shape{21, 21});
  Point pen{5, 5};
  int segments = 0;
  const Moves moves = Moves::orthogonal();
  Drawing drawing;
  drawing.frame();
  drawing.highlight(pen);
  drawing.caption("Each cell is a dot. The pen starts in the middle.",
                  "칸 하나가 점 하나입니다. 펜은 한가운데에서 출발합니다.");
  for (std::size_t index = 0; index < commands.size(); ++index) {
    const Point to = pen + moves.offsets()[std::string_view("UDLR").find(commands[index])];
    drawing.frame();
    drawing.item("dirs", index);
    if (sheet.contains(to)) {
      if (!drawn[pen + to]) ++segments;
      drawn[pen + to] = true;
      for (const Point dot : {pen, to}) drawing.cell(dot, joint(drawn, dot), Colour::yellow);
      pen = to;
      drawing.caption("Different segments so far: " + std::to_string(segments) + ".",
                      "지금까지 그린 서로 다른 선분은 " + std::to_string(segments) + "개입니다.");
    } else {
      drawing.caption("There is no dot in that direction, so the command is ignored.",
                      "그 방향에 점이 없으므로 명령을 무시합니다.");
    }
    drawing.highlight(pen);
  }
  std::cout << segments << '\n';
}

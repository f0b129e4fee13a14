// Follows the tortoise one turn or move at a time.
#include <algorithm>
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/moves.hpp>
#include <gridjudge/rotation.hpp>

int main() {
  using namespace gridjudge;
  constexpr char lettuce = '0';
  constexpr char stone = '1';
  constexpr char bare = '.';
  Shape shape;
  Point at;
  int right_turns = 0;
  std::cin >> shape.rows >> shape.cols >> at.row >> at.col >> right_turns;
  Grid<char> garden(shape);
  for (char& cell : garden) std::cin >> cell;
  Point heading{-1, 0};
  for (; right_turns > 0; --right_turns) heading = turned_right(heading);

  const Moves moves = Moves::orthogonal();
  Drawing drawing;
  int eaten = 0;
  const auto arrive = [&](const std::string& english, const std::string& korean) {
    drawing.frame();
    if (garden[at] == lettuce) ++eaten;
    garden[at] = bare;
    drawing.cell(at, bare, Colour::yellow);
    drawing.piece(at, "T", heading);
    drawing.caption(english + " Lettuces eaten: " + std::to_string(eaten) + ".",
                    korean + " 먹은 상추는 " + std::to_string(eaten) + "포기입니다.");
  };
  arrive("The tortoise, T, eats in its first cell.", "거북(T)이 출발한 칸의 상추를 먹습니다.");
  while (true) {
    if (std::ranges::any_of(moves.offsets(), [&](Point step) { return garden[at + step] == lettuce; })) {
      heading = turned_left(heading);
      if (garden[at + heading] == lettuce) {
        at = at + heading;
        arrive("It turns, moves forward and eats.", "돌고 나서 앞으로 나아가 상추를 먹습니다.");
      } else {
        arrive("It turns, but no lettuce is ahead.", "돌았지만 앞 칸에 상추가 없습니다.");
      }
    } else if (garden[at - heading] != stone) {
      at = at - heading;
      arrive("No lettuce is beside it, so it moves backwards.", "주변에 상추가 없어 뒤로 물러납니다.");
    } else {
      break;
    }
  }
  arrive("No lettuce is beside it and a stone is behind it, so it stops.",
         "주변에 상추가 없고 뒤 칸이 돌이어서 멈춥니다.");
  std::cout << eaten << '\n';
}

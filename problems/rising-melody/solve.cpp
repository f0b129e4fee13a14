// Finds the longest route along rising pitch.
#include <algorithm>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/dynamic_programming.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  int side = 0;
  std::cin >> side;
  Grid<int> pad(Shape{side, side});
  for (int& pitch : pad) std::cin >> pitch;

  const Grid<int> notes = rising_lengths(pad, Moves::orthogonal());
  std::cout << std::ranges::max(notes) << '\n';
  Drawing drawing;
  drawing.steps(notes);
  drawing.says("Each number is the length of the longest melody that starts on that key.",
               "숫자는 그 건반에서 시작하는 가장 긴 선율의 길이입니다.");
}

// Tries every walk by backtracking. The dishes tasted are the bits of one number.
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/moves.hpp>

namespace {

using namespace gridjudge;

int bit_of(char dish) { return 1 << (dish - 'A'); }

void extend(const Grid<char>& market, Point at, int tasted, Route& walk, Route& longest) {
  static const Moves moves = Moves::orthogonal();
  walk.push_back(at);
  tasted |= bit_of(market[at]);
  if (walk.size() > longest.size()) longest = walk;
  const auto is_new = [&](char dish) { return (tasted & bit_of(dish)) == 0; };
  for_each_move(market, at, moves, is_new, [&](Point to) { extend(market, to, tasted, walk, longest); });
  walk.pop_back();
}

}  // namespace

int main() {
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> market(shape);
  for (char& dish : market) std::cin >> dish;
  Route walk;
  Route longest;
  extend(market, {0, 0}, 0, walk, longest);
  std::cout << longest.size() << '\n';

  Drawing drawing;
  drawing.route(longest);
  drawing.says("The arrows are a longest walk on which no dish is repeated.",
               "화살표는 같은 음식을 두 번 맛보지 않는 가장 긴 경로입니다.");
}

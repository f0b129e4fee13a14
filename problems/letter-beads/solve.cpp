// Searches from every bead by backtracking, and keeps the longest start of the word that can be threaded.
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/moves.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::size_t length = 0;
  std::cin >> shape.rows >> shape.cols >> length;
  Grid<char> tray(shape);
  for (char& bead : tray) std::cin >> bead;
  std::string word;
  std::cin >> word;

  const Moves moves = Moves::orthogonal();
  Route threaded;
  Route longest;
  const auto is_next = [&](char bead) { return bead == word[threaded.size()]; };
  const auto take = [&](const auto& self, Point at) -> void {
    tray[at] = '.';
    threaded.push_back(at);
    if (threaded.size() > longest.size()) longest = threaded;
    if (longest.size() < length) for_each_move(tray, at, moves, is_next, [&](Point to) { self(self, to); });
    threaded.pop_back();
    tray[at] = word[threaded.size()];
  };
  for (const Point first : cells_where(tray, is_next)) take(take, first);
  std::cout << (longest.size() == length ? "true" : "false") << '\n';

  Drawing drawing;
  drawing.route(longest);
  const std::string reached = std::to_string(longest.size());
  const std::string all = std::to_string(length);
  drawing.says("The best attempt threads " + reached + " of the word's " + all + " letters.",
               "단어의 " + all + "글자 중 앞에서부터 " + reached + "글자까지 꿸 수 있습니다.");
}

// Collects the code of every walk of six keys.
#include <cstddef>
#include <iostream>
#include <set>
#include <string>

#include <gridjudge/moves.hpp>

namespace {

using namespace gridjudge;

void slide(const Grid<char>& keypad, Point at, std::string code, std::set<std::string>& codes) {
  static const Moves moves = Moves::orthogonal();
  code += keypad[at];
  if (code.size() == 6) {
    codes.insert(code);
    return;
  }
  for_each_move(keypad, at, moves, any_cell, [&](Point to) { slide(keypad, to, code, codes); });
}

}  // namespace

int main() {
  Grid<char> keypad(Shape{5, 5});
  for (char& digit : keypad) std::cin >> digit;
  std::set<std::string> codes;
  for (std::size_t key = 0; key < keypad.size(); ++key) slide(keypad, keypad.point(key), "", codes);
  std::cout << codes.size() << '\n';
}

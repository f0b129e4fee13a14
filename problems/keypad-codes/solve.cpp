// Collects the code of every walk of six keys.
#include <cstddef>
#include <iostream>
#include <set>
#include <string>

#include <gridjudge/drawing.hpp>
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
  Grid<int> new_codes(keypad.shape());
  for (std::size_t key = 0; key < keypad.size(); ++key) {
    const std::size_t before = codes.size();
    slide(keypad, keypad.point(key), "", codes);
    new_codes[key] = static_cast<int>(codes.size() - before);
  }
  std::cout << codes.size() << '\n';

  Drawing drawing;
  drawing.steps(new_codes);
  drawing.says(
      "The keys are taken row by row. Each number counts the codes that start at that key and at no earlier "
      "one. The answer is their sum.",
      "키를 한 행씩 차례로 볼 때, 숫자는 그 키에서 시작해 새로 얻는 비밀번호의 수입니다. 모두 더하면 답이 "
      "됩니다.");
}

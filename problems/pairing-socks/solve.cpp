// Keeps the pile as a stack.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include <gridjudge/drawing.hpp>
#include <gridjudge/grid.hpp>

namespace {

using namespace gridjudge;

void draw_pile(Drawing& drawing, const std::vector<int>& pile) {
  constexpr std::size_t inset_rows = 8;
  std::vector<std::vector<std::string>> rows;
  for (std::size_t depth = 1; depth <= std::min(pile.size(), inset_rows); ++depth) {
    rows.push_back({std::to_string(pile[pile.size() - depth])});
  }
  if (!rows.empty()) drawing.inset("The top of the pile", "더미의 윗부분", rows);
}

}  // namespace

int main() {
  int side = 0;
  std::size_t moves = 0;
  std::cin >> side >> moves;
  Grid<int> rack(Shape{side, side});
  for (int& sock : rack) std::cin >> sock;

  Drawing drawing;
  drawing.frame();
  drawing.caption("The pile is empty at first.", "처음에 더미는 비어 있습니다.");
  std::vector<int> pile;
  int put_away = 0;
  for (std::size_t index = 0; index < moves; ++index) {
    int column = 0;
    std::cin >> column;
    Point at{0, column - 1};
    while (at.row + 1 < side && rack[at] == 0) ++at.row;
    const int sock = std::exchange(rack[at], 0);
    const std::string pattern = std::to_string(sock);
    drawing.frame();
    drawing.item("moves", index);
    drawing.cell(at, 0);
    drawing.highlight(at);
    if (sock == 0) {
      drawing.caption("This column is empty.", "이 열은 비어 있습니다.");
    } else if (!pile.empty() && pile.back() == sock) {
      pile.pop_back();
      put_away += 2;
      drawing.caption(
          "Sock " + pattern + " makes a pair. " + std::to_string(put_away) + " socks have been put away.",
          pattern + "번 무늬의 짝이 맞았습니다. 서랍에 넣은 양말은 " + std::to_string(put_away) +
              "개입니다.");
    } else {
      pile.push_back(sock);
      drawing.caption("Sock " + pattern + " goes on the pile.",
                      pattern + "번 무늬의 양말을 더미에 올립니다.");
    }
    draw_pile(drawing, pile);
  }
  std::cout << put_away << '\n';
}

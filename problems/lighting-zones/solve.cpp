// Each uniform square of the plan's quadtree takes one command.
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/quadtree.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  int side = 0;
  std::cin >> side;
  Grid<char> plan(Shape{side, side});
  for (char& lamp : plan) std::cin >> lamp;

  int off = 0;
  int on = 0;
  Drawing drawing;
  for (const QuadtreeNode& zone : quadtree(plan)) {
    if (zone.uniform) ++(plan[zone.first] == '0' ? off : on);
    if (!drawing) continue;
    drawing.frame();
    drawing.highlight(zone.first, zone.last);
    if (zone.uniform) {
      drawing.caption(
          "One command. So far: " + std::to_string(off) + " off and " + std::to_string(on) + " on.",
          "명령을 한 번 보냅니다. 지금까지 끄기 " + std::to_string(off) + "번, 켜기 " + std::to_string(on) +
              "번입니다.");
    } else {
      drawing.caption("This zone has 0 and 1, so it is divided.", "0과 1이 섞여 있으므로 넷으로 나눕니다.");
    }
  }
  std::cout << off << ' ' << on << '\n';
}

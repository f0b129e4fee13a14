// A run of equal heights needs the cells of one lock for each end at which its neighbour is 1 higher.
#include <iostream>
#include <set>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rays.hpp>

namespace {

using namespace gridjudge;

bool has_room(const Grid<int>& plain, CellRun run, Point step, int lock) {
  int needed = 0;
  for (const Point beside : {run.first - step, run.last + step}) {
    const int rise = plain.contains(beside) ? plain[beside] - plain[run.first] : 0;
    if (rise > 1) return false;
    if (rise == 1) needed += lock;
  }
  return needed <= run.length;
}

}  // namespace

int main() {
  int side = 0;
  int lock = 0;
  std::cin >> side >> lock;
  Grid<int> plain({side, side});
  for (int& height : plain) std::cin >> height;

  Drawing drawing;
  int possible = 0;
  for (const Point step : {Point{0, 1}, {1, 0}}) {
    const bool rows = step.row == 0;
    drawing.frame();
    std::set<int> failed;
    for (const CellRun run : equal_runs(plain, step)) {
      if (has_room(plain, run, step, lock)) continue;
      if (failed.insert(rows ? run.first.row : run.first.col).second) drawing.highlight(run.first, run.last);
    }
    const int count = side - static_cast<int>(failed.size());
    possible += count;
    drawing.caption(std::string("Possible ") + (rows ? "rows: " : "columns: ") + std::to_string(count) +
                        ". In each of the others, the outlined cells cannot have the locks that they need.",
                    std::string("가능한 ") + (rows ? "행은 " : "열은 ") + std::to_string(count) +
                        "개입니다. 나머지는 테두리로 표시한 칸에 필요한 갑문을 놓을 수 없습니다.");
  }
  std::cout << possible << '\n';
}

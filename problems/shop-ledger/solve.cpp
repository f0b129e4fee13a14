// Answers each query from the prefix sums of the ledger.
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/prefix_sums.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> ledger(shape);
  for (int& profit : ledger) std::cin >> profit;
  std::size_t count = 0;
  std::cin >> count;

  const PrefixSums sums(ledger);
  constexpr Point base{1, 1};
  Drawing drawing;
  for (std::size_t index = 0; index < count; ++index) {
    Point first;
    Point last;
    std::cin >> first.row >> first.col >> last.row >> last.col;
    const std::string total = std::to_string(sums.sum(first - base, last - base));
    std::cout << total << '\n';
    if (!drawing) continue;
    drawing.frame();
    drawing.item("queries", index);
    drawing.highlight(first - base, last - base);
    drawing.caption("The marked entries add up to " + total + ".", "표시한 칸의 합은 " + total + "입니다.");
  }
}

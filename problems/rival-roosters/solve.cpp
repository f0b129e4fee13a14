// Each barn is a layer, which orthogonal moves never leave. Searches from every rooster for one that is near.
#include <cstddef>
#include <iostream>
#include <vector>

#include <gridjudge/drawing.hpp>
#include <gridjudge/shortest_path.hpp>

int main() {
  using namespace gridjudge;
  Grid<char> barns(Shape{5, 5, 5});
  for (char& cell : barns) std::cin >> cell;

  const auto is_open = [](char cell) { return cell != 'X'; };
  std::vector<int> peaceful(5, 1);
  Drawing drawing;
  for (std::size_t cell = 0; cell < barns.size(); ++cell) {
    if (barns[cell] != 'P') continue;
    const Point rooster = barns.point(cell);
    const Grid<int> steps = distance_map(barns, rooster, Moves::orthogonal(), is_open);
    for (std::size_t other = 0; other < barns.size(); ++other) {
      if (barns[other] != 'P' || steps[other] < 1 || steps[other] > 2) continue;
      peaceful[static_cast<std::size_t>(rooster.layer)] = 0;
      drawing.mark(rooster);
      break;
    }
  }
  drawing.says("Each layer is a barn. A rooster in brackets can reach another in at most two steps.",
               "층 하나가 닭장 하나입니다. 대괄호 안의 수탉은 두 걸음 이내에 다른 수탉에게 갈 수 있습니다.");
  for (const int answer : peaceful) std::cout << answer << '\n';
}

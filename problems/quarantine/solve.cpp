// Tries every three healthy beds, and counts those that the virus then leaves.
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/spread.hpp>

namespace {

using namespace gridjudge;

constexpr int healthy = 0;
constexpr int paved = 1;
constexpr int infected = 2;

constexpr std::size_t to_pave = 3;

struct Plan {
  std::vector<Point> paving;
  std::size_t saved = 0;
};

bool is_healthy(int cell) { return cell == healthy; }

Spread outbreak(const Grid<int>& beds) {
  const auto is_infected = [](int cell) { return cell == infected; };
  return spread(beds, is_infected, Moves::orthogonal(), is_healthy);
}

Grid<int> after_paving(Grid<int> beds, const std::vector<Point>& paving) {
  for (const Point cell : paving) beds[cell] = paved;
  return beds;
}

Plan best_plan(const Grid<int>& beds) {
  Plan best;
  for_each_choice(cells_where(beds, is_healthy), to_pave, [&](const std::vector<Point>& paving) {
    const std::size_t saved = outbreak(after_paving(beds, paving)).unreached;
    if (best.paving.empty() || saved > best.saved) best = {paving, saved};
  });
  return best;
}

void draw(Drawing& drawing, const Grid<int>& before, const Plan& plan) {
  const Grid<int> beds = after_paving(before, plan.paving);
  for (const Point cell : plan.paving) drawing.mark(cell);
  const Grid<int> infected_at = outbreak(beds).step;
  Grid<int> fates(beds.shape(), -1);
  for (std::size_t cell = 0; cell < beds.size(); ++cell) {
    if (beds[cell] != paved) fates[cell] = infected_at[cell] >= 0 ? 0 : 1;
  }
  const std::string saved = std::to_string(plan.saved);
  drawing.groups(fates);
  drawing.says(
      "Pave the three beds in brackets. Each A ends up infected and each B stays healthy, which saves " +
          saved + ".",
      "대괄호로 표시한 세 곳을 포장합니다. A는 감염되는 화단이고, 건강하게 남는 화단 B는 " + saved +
          "개입니다.");
}

}  // namespace

int main() {
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> beds(shape);
  for (int& cell : beds) std::cin >> cell;
  const Plan plan = best_plan(beds);
  std::cout << plan.saved << '\n';
  if (Drawing drawing; drawing) draw(drawing, beds, plan);
}

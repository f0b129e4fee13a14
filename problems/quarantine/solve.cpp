// Tries every three healthy beds, and counts those that the virus then leaves.
#include <array>
#include <cstddef>
#include <iostream>
#include <optional>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/spread.hpp>

namespace {

using namespace gridjudge;

constexpr int healthy = 0;
constexpr int paved = 1;
constexpr int infected = 2;

constexpr std::size_t to_pave = 3;

struct Plan {
  std::array<std::size_t, to_pave> paving{};  // the numbers of the cells
  std::size_t saved = 0;
};

Spread outbreak(const Grid<int>& beds) {
  const auto is_healthy = [](int cell) { return cell == healthy; };
  const auto is_infected = [](int cell) { return cell == infected; };
  return spread(beds, is_infected, Moves::orthogonal(), is_healthy);
}

// The best way to pave `left` more beds, none of them before the cell numbered `first`, if there are enough.
std::optional<Plan> best_plan(Grid<int>& beds, std::size_t first, std::size_t left) {
  if (left == 0) return Plan{.saved = outbreak(beds).unreached};
  std::optional<Plan> best;
  for (std::size_t cell = first; cell < beds.size(); ++cell) {
    if (beds[cell] != healthy) continue;
    beds[cell] = paved;
    const std::optional<Plan> plan = best_plan(beds, cell + 1, left - 1);
    beds[cell] = healthy;
    if (!plan || (best && plan->saved <= best->saved)) continue;
    best = plan;
    best->paving[left - 1] = cell;
  }
  return best;
}

void draw(Drawing& drawing, Grid<int> beds, const Plan& plan) {
  for (const std::size_t cell : plan.paving) {
    beds[cell] = paved;
    drawing.mark(beds.point(cell));
  }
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
  const Plan plan = best_plan(beds, 0, to_pave).value_or(Plan{});
  std::cout << plan.saved << '\n';
  if (Drawing drawing; drawing) draw(drawing, beds, plan);
}

// Labels the beds, and adds each cell's digit to the total of its bed.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

#include <gridjudge/components.hpp>
#include <gridjudge/drawing.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> park(shape);
  for (char& cell : park) std::cin >> cell;

  const auto is_soil = [](char cell) { return cell != 'X'; };
  const Components beds = components(park, Moves::orthogonal(), is_soil);
  std::vector<int> totals(beds.count());
  for (std::size_t cell = 0; cell < park.size(); ++cell) {
    if (is_soil(park[cell])) totals[static_cast<std::size_t>(beds.label[cell])] += park[cell] - '0';
  }
  std::ranges::sort(totals);
  if (totals.empty()) totals.push_back(-1);
  for (const int total : totals) std::cout << total << '\n';

  Drawing drawing;
  drawing.groups(beds.label);
  drawing.says("Each letter is one bed.", "같은 글자는 같은 화단입니다.");
}

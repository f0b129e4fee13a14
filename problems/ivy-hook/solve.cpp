// Labels the plants once. Each column then adds the size of every plant that it meets for the first time.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

#include <gridjudge/components.hpp>
#include <gridjudge/drawing.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> wall(shape);
  for (char& cell : wall) std::cin >> cell;

  const auto is_ivy = [](char cell) { return cell == '1'; };
  const Components plants = components(wall, Moves::orthogonal(), is_ivy);
  std::vector<int> last_col(plants.count(), -1);  // the last column that has counted each plant
  std::size_t most = 0;
  int best_col = 0;
  for (int col = 0; col < shape.cols; ++col) {
    std::size_t total = 0;
    for (int row = 0; row < shape.rows; ++row) {
      if (!is_ivy(wall[{row, col}])) continue;
      const auto plant = static_cast<std::size_t>(plants.label[{row, col}]);
      if (last_col[plant] != col) total += plants.sizes[plant];
      last_col[plant] = col;
    }
    if (total > most) best_col = col;
    most = std::max(most, total);
  }
  std::cout << most << '\n';

  Drawing drawing;
  drawing.groups(plants.label);
  for (int row = 0; row < shape.rows; ++row) drawing.mark({row, best_col});
  drawing.says("Each letter is one plant. A best column is in brackets.",
               "같은 글자는 같은 덩굴입니다. 대괄호는 가장 많이 걷어 내는 열입니다.");
}

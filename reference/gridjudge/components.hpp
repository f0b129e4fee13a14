// Connected components: of the cells that satisfy a predicate, or of cells with equal values.
//
// Both functions throw std::invalid_argument unless the moves are symmetric, and take O(cells * moves) time
// and O(cells) memory.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gridjudge/detail/board.hpp>
#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>

namespace gridjudge {

// Components are numbered from 0, in the row-major order of their first cells.
struct Components {
  Grid<int> label;                 // each cell's component, or -1 if it is in none
  std::vector<std::size_t> sizes;  // the number of cells for each label

  std::size_t count() const { return sizes.size(); }
};

namespace detail {

inline void require_symmetric(const Moves& moves) {
  if (!moves.symmetric()) {
    throw std::invalid_argument("components need symmetric moves; add the opposite of each offset");
  }
}

}  // namespace detail

// The components of the cells whose value satisfies `passable`.
template <class T, class Passable>
Components components(const Grid<T>& grid, const Moves& moves, const Passable& passable) {
  detail::require_symmetric(moves);
  detail::Wave wave(grid, moves, passable);
  std::vector<int> labels(wave.layout().size(), -1);
  std::vector<std::size_t> sizes;
  for (detail::Index first = 0; first < labels.size(); ++first) {
    if (!wave.board().fresh(first)) continue;
    const auto label = static_cast<int>(sizes.size());
    std::size_t size = 0;
    wave.add_source(first);
    wave.run([&](detail::Index cell, int) {
      labels[cell] = label;
      ++size;
      return true;
    });
    sizes.push_back(size);
  }
  return {wave.layout().unpad(std::move(labels)), std::move(sizes)};
}

// The components in which a move joins two cells only if their values are equal, so every cell is in one.
// To a corner rule, a side cell of any other value is blocked.
template <class T>
Components regions(const Grid<T>& grid, const Moves& moves) {
  detail::require_symmetric(moves);
  Components result{Grid<int>(grid.shape(), -1), {}};
  detail::Queue<Point> queue;
  for (std::size_t first = 0; first < grid.size(); ++first) {
    if (result.label[first] >= 0) continue;
    const auto label = static_cast<int>(result.count());
    const auto same = [&](const T& value) { return value == grid[first]; };
    std::size_t size = 0;
    const auto claim = [&](Point cell) {
      if (result.label[cell] >= 0) return;
      result.label[cell] = label;
      ++size;
      queue.push(cell);
    };
    claim(grid.point(first));
    while (!queue.empty()) for_each_move(grid, queue.pop(), moves, same, claim);
    result.sizes.push_back(size);
  }
  return result;
}

}  // namespace gridjudge

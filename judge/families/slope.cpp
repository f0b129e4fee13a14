// A graded family whose levels rise along a corridor. Random numbers have no rising path of more than a few
// dozen cells, however large the grid is.
#include <algorithm>

#include "families/drawings.hpp"

namespace judge {
namespace {

// In the order of the `path` parameter's choices.
enum class SlopePath { serpentine, spiral, diagonal };

// Its laps are `pitch` rows apart.
std::vector<gridjudge::Point> serpentine_walk(const Canvas& canvas, int pitch) {
  std::vector<gridjudge::Point> walk;
  for (int row = 0; row < canvas.rows; ++row) {
    const bool goes_right = row / pitch % 2 == 0;
    for (int passed = row % pitch == 0 ? 0 : canvas.cols - 1; passed < canvas.cols; ++passed)
      walk.push_back({row, goes_right ? passed : canvas.cols - 1 - passed});
  }
  return walk;
}

// The level at each position from 0 to `last`. If there are too few levels to rise all the way, they fall
// again from the highest, one at a time, and so on.
struct SlopeLevels {
  std::int64_t top = 0;
  std::int64_t last = 0;
  std::int64_t step = 0;  // 0 spreads the positions over all the levels

  [[nodiscard]] Level at(std::int64_t position) const {
    if (top == 0 || last == 0) return 0;
    if (step == 0 && top >= last) return position * top / last;
    const std::int64_t rise = std::clamp<std::int64_t>(step, 1, top);
    return zigzag(position, top / rise) * rise;
  }
};

}  // namespace

FamilyGrid draw_slope(const Canvas& canvas, const Parameters& parameters, Random& /*random*/) {
  const auto path = static_cast<SlopePath>(parameters.integer("path"));
  const int step = parameters.integer("step");
  if (path == SlopePath::diagonal) {
    const SlopeLevels slope{canvas.levels - 1, canvas.rows + canvas.cols - 2, step};
    return {paint(canvas, [&](int row, int col) { return slope.at(row + col); }), opposite_corners(canvas)};
  }
  const int pitch = parameters.integer("thickness") + 1;
  const std::vector<gridjudge::Point> walk =
      path == SlopePath::spiral ? spiral_walk(canvas, pitch) : serpentine_walk(canvas, pitch);
  const SlopeLevels slope{canvas.levels - 1, std::ssize(walk) - 1, step};
  // The walls have the lowest level, so a rising path that is in the corridor cannot leave it.
  gridjudge::Grid<Level> levels({canvas.rows, canvas.cols}, 0);
  std::int64_t position = 0;
  for (const gridjudge::Point cell : walk) levels[cell] = slope.at(position++);
  return {std::move(levels), {walk.front(), walk.back()}};
}

}  // namespace judge

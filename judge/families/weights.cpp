// A graded family: costs, heights or colours.
#include <algorithm>

#include "families/drawings.hpp"

namespace judge {
namespace {

// In the order of the `shape` parameter's choices.
enum class WeightShape { noise, plateaus, ridges, swirls, ramp, skewed };

// Patches of one level, with ragged edges.
gridjudge::Grid<Level> plateaus(const Canvas& canvas, int scale, Random& random) {
  const auto patches = paint({canvas.rows / scale + 2, canvas.cols / scale + 2, 0, {}},
                             [&](int, int) { return random.below(canvas.levels); });
  const int jitter = scale / 3 + 1;
  return paint(canvas, [&](int row, int col) {
    return patches[{(row + random.below(jitter)) / scale, (col + random.below(jitter)) / scale}];
  });
}

// Horizontal ridges, each with one cheap gap, at alternate ends.
gridjudge::Grid<Level> ridges(const Canvas& canvas, int scale, Random& random) {
  const std::int64_t top = canvas.levels - 1;
  return paint(canvas, [&](int row, int col) {
    const bool pass = col == (row / (2 * scale) % 2 == 0 ? canvas.cols - 1 : 0);
    const std::int64_t height = pass ? 0 : top * zigzag(row, scale) / scale;
    return height - random.below(height / 8 + 1);
  });
}

// A cheap spiral through expensive cells. A label-correcting search corrects its labels once for each turn.
FamilyGrid swirls(const Canvas& canvas, int scale, Random& random) {
  FamilyGrid spiral = draw_spiral(canvas, {{{"thickness", scale}}}, random);
  for (Level& level : spiral.levels) {
    const std::int64_t expensive = canvas.levels - 1 - random.below(canvas.levels / 2 + 1);
    level = level == open_level ? random.below(canvas.levels / 2000 + 1) : std::max<Level>(expensive, 0);
  }
  return spiral;
}

}  // namespace

FamilyGrid draw_weights(const Canvas& canvas, const Parameters& parameters, Random& random) {
  const int scale = parameters.integer("scale");
  const auto corners = opposite_corners(canvas);
  switch (static_cast<WeightShape>(parameters.integer("shape"))) {
    case WeightShape::plateaus: return {plateaus(canvas, scale, random), {}};
    case WeightShape::ridges: return {ridges(canvas, scale, random), corners};
    case WeightShape::swirls: return swirls(canvas, scale, random);
    case WeightShape::ramp: {
      const int span = std::max(canvas.rows + canvas.cols - 2, 1);
      return {paint(canvas, [&](int row, int col) { return (canvas.levels - 1) * (row + col) / span; }),
              corners};
    }
    case WeightShape::skewed:
      return {
          paint(canvas,
                [&](int, int) { return random.below(random.below(random.below(canvas.levels) + 1) + 1); }),
          {}};
    case WeightShape::noise: break;
  }
  return {paint(canvas, [&](int, int) { return random.below(canvas.levels); }), {}};
}

}  // namespace judge

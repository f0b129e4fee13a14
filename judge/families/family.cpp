#include "families/family.hpp"

#include <algorithm>

#include "families/drawings.hpp"

namespace judge {
namespace {

Parameter integer(std::string name, std::int64_t fallback, std::int64_t least = 1) {
  return {std::move(name), Parameter::Kind::integer, fallback, least, {}};
}

Parameter share(std::string name, std::int64_t percent) {
  return {std::move(name), Parameter::Kind::share, percent * Decimal::one / 100, 0, {}};
}

}  // namespace

Parameters Family::defaults() const {
  Parameters result;
  for (const Parameter& parameter : parameters) result.values[parameter.name] = parameter.fallback;
  return result;
}

const std::vector<Family>& all_families() {
  constexpr bool one_piece = true;
  static const Parameter shape{
      "shape", Parameter::Kind::choice, 0, 0, {"noise", "plateaus", "ridges", "swirls", "ramp", "skewed"}};
  static const Parameter path{"path", Parameter::Kind::choice, 0, 0, {"serpentine", "spiral", "diagonal"}};
  static const std::vector<Family> families = {
      {"fill", 1, {}, draw_fill},
      {"random", 1, {share("density", 30)}, draw_random},
      {"maze", 1, {share("loops", 0)}, draw_maze, one_piece},
      {"serpentine", 1, {integer("thickness", 1), integer("width", 1)}, draw_serpentine, one_piece},
      {"spiral", 1, {integer("thickness", 1)}, draw_spiral, one_piece},
      {"comb", 1, {integer("thickness", 1)}, draw_comb, one_piece},
      {"staircase", 1, {integer("thickness", 1)}, draw_staircase, one_piece},
      {"fractal", 1, {}, draw_fractal, one_piece},
      {"barriers", 1, {integer("walls", 1), integer("thickness", 1), integer("gaps", 0, 0)}, draw_barriers},
      {"checkerboard", 1, {integer("block", 1)}, draw_checkerboard},
      {"diagonal", 1, {integer("spacing", 3, 2), integer("thickness", 1), share("gaps", 0)}, draw_diagonal},
      {"rooms", 1, {integer("room", 4), share("doors", 70)}, draw_rooms},
      {"rings", 1, {integer("width", 1), integer("thickness", 1), integer("gaps", 0, 0)}, draw_rings},
      {"caves", 1, {share("density", 45), integer("smoothing", 3, 0)}, draw_caves},
      {"islands", 1, {integer("islands", 5), integer("area", 12)}, draw_islands},
      {"edges", 1, {share("density", 20), integer("gaps", 0, 0)}, draw_edges},
      {"pocket", 1, {share("density", 0), integer("radius", 1), integer("thickness", 1)}, draw_pocket},
      {"trap", 1, {share("density", 0)}, draw_trap},
      {"weights", 1, {shape, integer("scale", 6)}, draw_weights, false, true},
      {"slope", 1, {path, integer("thickness", 0, 0), integer("step", 0, 0)}, draw_slope, false, true},
  };
  return families;
}

const Family* find_family(std::string_view name) {
  const auto found = std::ranges::find(all_families(), name, &Family::name);
  return found == all_families().end() ? nullptr : &*found;
}

}  // namespace judge

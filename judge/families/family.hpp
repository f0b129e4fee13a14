// A family draws grids of one kind of shape, from a seed. It knows nothing of any problem: it says which
// cells are open and which blocked, and the problem's terrain says what those are.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gridjudge/grid.hpp>

#include "families/random.hpp"

namespace judge {

using Level = std::int64_t;  // a graded family may have a level for every 32-bit number
constexpr Level open_level = 0;
constexpr Level blocked_level = 1;

struct Canvas {
  int rows = 1;
  int cols = 1;
  std::int64_t levels = 2;               // the number of levels that a graded family may use
  std::optional<gridjudge::Point> goal;  // where the problem fixes its last point, if it does
};

struct FamilyGrid {
  gridjudge::Grid<Level> levels;
  // Two cells that make a good start and goal, such as the ends of a corridor. Empty if there are none.
  std::vector<gridjudge::Point> ends;
};

struct Parameter {
  enum class Kind { integer, share, choice };
  std::string name;
  Kind kind = Kind::integer;
  std::int64_t fallback = 0;  // the default; a share is in millionths, and a choice is an index
  std::int64_t least = 0;
  std::vector<std::string> choices;
};

struct Parameters {
  std::map<std::string, std::int64_t, std::less<>> values;

  [[nodiscard]] int integer(const std::string& name) const { return static_cast<int>(values.at(name)); }
  [[nodiscard]] Decimal share(const std::string& name) const { return {values.at(name)}; }
};

// No integer parameter is larger, so that sums of a few of them and a side fit an int.
constexpr std::int64_t largest_parameter = 1'000'000;

struct Family {
  std::string name;
  // Recorded in lock files. What a released version draws never changes.
  int version = 1;
  std::vector<Parameter> parameters;
  // Works on any canvas of at least one cell.
  FamilyGrid (*draw)(const Canvas&, const Parameters&, Random&) = nullptr;
  bool one_piece = false;  // its open cells are all connected, and a problem's points are connected to them
  bool graded = false;     // it draws all of the canvas's levels, not only open and blocked

  [[nodiscard]] Parameters defaults() const;
};

const std::vector<Family>& all_families();
const Family* find_family(std::string_view name);

}  // namespace judge

#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "families/family.hpp"
#include "problem/input/format.hpp"
#include "testset/plan/part_choices.hpp"
#include "testset/plan/size.hpp"

namespace judge {

// What a family's open and blocked cells become. Each cell is drawn from its set. A set is empty if unknown.
struct Terrain {
  CellSet open;
  CellSet blocked;
};

// Every cell value except the markers, which are placed one by one. In a grid of numbers, only the markers
// with a shape or a place are left out.
CellSet plain_cells(const GridFormat& format);

// Whether the point may be on a marker that has a shape or a place, and so cannot be put anywhere.
bool is_on_shaped_marker(const NamedPoint& point, const GridFormat& format);

// For a spec with no `terrain`: the roles `free` and `wall`, or the least and the greatest number.
Terrain default_terrain(const GridFormat& format);

// Where to put the points whose coordinates are in the input.
enum class Placement { ends, random, anywhere, corners, centre, same };
inline constexpr std::array placement_names{"ends", "random", "anywhere", "corners", "centre", "same"};

// The settings that name cells, by key: "with", "terrain.open", "ends.first", "scatter.wall". One set of
// cells can be written in several ways, and a description uses the way that was written.
using Spellings = std::map<std::string, std::string>;

// Everything that decides a generated test, except its seed.
struct Recipe {
  const Family* family = nullptr;
  Parameters parameters;
  SizeChoice size;
  Terrain terrain;
  CellSet palette;  // for a graded family

  bool transpose = false;
  bool flip_rows = false;
  bool flip_cols = false;
  bool invert = false;
  Decimal noise;
  bool connect = false;
  std::optional<Decimal> plug;
  bool in_order = false;

  Placement placement = Placement::ends;
  std::map<std::string, Range> values;  // ranges for variables and coordinates, instead of the spec's
  std::map<Cell, Range> scatter;
  std::optional<Cell> first_end;
  std::optional<Cell> last_end;
  std::optional<Expression> want;
  std::int64_t best_of = 1;
  std::optional<std::int64_t> cases;
  PartChoices parts;
  // Plan version 1 keeps a level in 32 bits. That matters only if `palette` has several parts and over 2^31
  // values: the levels from 2^31 on then continue its first part.
  bool wraps_levels = false;
  // No spec sets these. They are for drawing a test again at a smaller size.
  std::int64_t most_draws = 5000;       // for one case
  Decimal scatter_share{Decimal::one};  // scales down a large, fixed number of scattered cells

  Spellings cell_settings;
  std::string description;  // from description_of
};

// The same for the family `exhaustive`.
struct ExhaustiveRecipe {
  std::int64_t max_cells = 0;
  std::optional<std::size_t> at_most;
  std::map<std::string, Range> values;
  std::optional<CellSet>
      cells;  // by default every symbol, or the terrain's first open and first blocked numbers
  Spellings cell_settings;
  PartChoices parts;  // only the lengths, fields, sizes and copies are used
};

// The candidates of the default plan's search for a test with an extreme answer.
struct AnswerSearch {
  std::vector<Recipe> starts;  // on small grids; there is at least one
  std::vector<std::map<std::string, Range>>
      values;                      // other ranges for the variables than those of the starts
  SizeChoice size;                 // of the test
  std::set<std::string> excluded;  // the descriptions of the tests that the plan already has
};
enum class AnswerGoal { largest, smallest };

// The most cells and items together that one case of the recipe may have, as a measure of its cost.
std::int64_t most_values(const Recipe& recipe, const InputFormat& format);

std::string without_spaces(std::string text);

// Why the family cannot be drawn with the recipe's cells, or nothing if it can.
std::optional<Message> missing_cells(const Recipe& recipe);

// The family and its settings in one fixed spelling: sorted, with sizes as numbers and defaults left out. A
// test's seed comes from this, so neither the order of keys nor a parameter added in a later release can
// change a test. The spelling must never change.
std::string description_of(const Recipe& recipe, const InputFormat& format);
std::string description_of(const ExhaustiveRecipe& recipe, const InputFormat& format);

}  // namespace judge

// Edits a case and keeps its parts consistent with each other: the variables, points, listing, row lengths,
// lists and other grids. The result may still break the problem's rules, so check it with `is_legal` before
// giving it to a program.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "explain/search/editing/grid_edits.hpp"
#include "explain/search/instance_size.hpp"
#include "testset/problem.hpp"

namespace judge {

// The most neutral cell value, which shrinking tries first: an open cell for a search, and the background for
// components. `builtin` is null if the reference is a program.
Cell neutral_cell_of(const GridFormat& format, const Builtin* builtin);

// One of the grids of a case. By default it is the main grid.
struct GridId {
  std::optional<std::size_t> other;  // an index into InputFormat::other_grids
  std::size_t copy = 0;

  friend bool operator==(const GridId&, const GridId&) = default;
};
// The main grid comes first.
std::vector<GridId> grids_of(const Case& test_case);
const Grid<Cell>& grid_of(const Case& test_case, GridId id);
Grid<Cell>& grid_of(Case& test_case, GridId id);
// False for a place past the end of a short row.
bool is_cell(const Case& test_case, GridId id, std::size_t index);

// Compared in order, and less is simpler: the number of cases, of commands, of cells, of items and of cells
// that are not neutral; then the sum of the cell values, of the variables and of the fields. Only the own
// cases count.
using Complexity = std::array<__int128_t, 8>;

// Like std::clamp, but the interval may be empty, and its low end is then the result.
inline std::int64_t nearest_in(Interval interval, std::int64_t value) {
  return std::max(std::min(value, interval.high), interval.low);
}

class InstanceEditor {
 public:
  // The problem must have a format, and outlive this.
  explicit InstanceEditor(const Problem& problem);

  [[nodiscard]] const InputFormat& format() const { return format_; }
  [[nodiscard]] const GridFormat& format_of(GridId id) const;
  [[nodiscard]] const Terrain& terrain() const { return terrain_; }

  [[nodiscard]] Cell plain(GridId id = {}) const { return neutral_[id.other ? *id.other + 1 : 0]; }
  // The cells of the smallest input that the ranges allow, and the cells and items of one of its cases.
  [[nodiscard]] std::int64_t least_cells() const { return least_.cells * format_.cases.count.low; }
  [[nodiscard]] std::int64_t least_case_size() const {
    return least_.cells - uncounted_cells(format()) + least_.items;
  }

  // Checks the rules of the input format. The caller must run the `promise` programs.
  [[nodiscard]] bool is_legal(const Instance& instance) const;
  [[nodiscard]] Complexity complexity_of(const Instance& instance) const;
  // The cases as an input. The last is repeated if an input must have more.
  [[nodiscard]] Instance together(std::vector<Case> cases) const;
  [[nodiscard]] Instance alone(const Case& test_case) const { return together({test_case}); }
  [[nodiscard]] Input input_of(Instance instance) const;

  // Adjusts everything else to the main grid and the variables. It needs only that grid, its sides' variables
  // and the points' coordinates: a variable, list or other grid that is missing gets its simplest value.
  // Variables and fields are clamped into their ranges, and an item that breaks a rule is removed.
  // With `main_grid`, the lists and other grids are left as they are, so no cell changes to suit an item.
  enum class Scope { whole_case, main_grid };
  [[nodiscard]] Case consistent(Case test_case, Scope scope = Scope::whole_case) const;

  // Nothing if the format does not allow that shape. A point, marker or item on a removed line moves to the
  // nearest line that is kept. A grid or list whose size is the same variable keeps the same indexes.
  [[nodiscard]] std::optional<Case> with_lines(const Case& test_case, const KeptLines& kept,
                                               GridId id = {}) const;
  // The same for the items of a list, or the copies of another grid.
  [[nodiscard]] std::optional<Case> with_kept(const Case& test_case, Part part,
                                              const std::vector<int>& kept) const;
  // If the grid's cells are distinct, the cell that had this value gets the value that was replaced.
  [[nodiscard]] Case with_cells(Case test_case, const std::vector<std::size_t>& indices, Cell cell,
                                GridId id = {}) const;
  [[nodiscard]] Case with_plain_cells(Case test_case, const std::vector<std::size_t>& indices,
                                      GridId id = {}) const;
  // Only the coordinates that the input gives can change.
  [[nodiscard]] Case with_point(Case test_case, const NamedPoint& point, Point place) const;
  // Moves the whole marker whose top left cell is `from` as near to `to` as its rules allow.
  [[nodiscard]] Case with_marker(Case test_case, const Marker& marker, Point from, Point to,
                                 GridId id = {}) const;
  // The variable is not a side of the main grid. If it is another size, what it measures gets that size.
  [[nodiscard]] Case with_value(Case test_case, const std::string& variable, std::int64_t value) const;
  // Replaces a list, and sets the variable that counts it.
  [[nodiscard]] Case with_items(Case test_case, std::size_t list, Items items) const;
  [[nodiscard]] Case with_row_length(Case test_case, int row, int length) const;

  // Sets the point's coordinates and adjusts nothing else, for a case that is still being built.
  void put_point(Case& test_case, const NamedPoint& point, Point place) const;

  // The variables that are not a side of a grid, or a count of cells, items or copies.
  [[nodiscard]] std::vector<const Variable*> free_variables() const;
  [[nodiscard]] const Marker* marker_of(Cell cell, GridId id = {}) const;
  [[nodiscard]] bool is_marker(Cell cell, GridId id = {}) const { return marker_of(cell, id) != nullptr; }
  // The axes whose side is the same variable as this axis, including this axis.
  [[nodiscard]] std::vector<std::size_t> tied_axes(std::size_t axis, GridId id = {}) const;

 private:
  // What to keep of everything whose size is one of these variables, and of one grid.
  struct Selection {
    std::map<std::string, std::vector<int>> by_variable;
    std::optional<GridId> grid;
    KeptLines lines;
  };
  [[nodiscard]] KeptLines lines_in(const Selection& selection, const Case& test_case, GridId id) const;
  [[nodiscard]] std::optional<Case> select(const Case& test_case, const Selection& selection) const;
  void move_with_main_grid(const Case& before, const KeptLines& kept, Case& after) const;

  void fit_variables(Case& test_case) const;
  void fit_other_grid(Case& test_case, std::size_t index) const;
  void fit_list(Case& test_case, std::size_t index) const;
  [[nodiscard]] InputSize least_size() const;

  const InputFormat& format_;
  Terrain terrain_;
  std::vector<Cell> neutral_;  // of the main grid, and then of each other grid
  InputSize least_;
};

}  // namespace judge

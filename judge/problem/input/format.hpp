// The one description of a problem's input. The parser, the printer, the validator, the generator and the
// statement's input section all follow from it. docs/spec.md and docs/inputs.md describe the YAML that it is
// read from.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/formats/yaml.hpp"
#include "problem/input/cells.hpp"
#include "problem/input/expression.hpp"
#include "problem/input/instance.hpp"
#include "problem/plan_version.hpp"

namespace judge {

// Every array that is indexed by axis uses this order.
constexpr std::array<std::string_view, 3> axis_names{"row", "col", "layer"};
constexpr std::array<int Point::*, 3> point_axes{&Point::row, &Point::col, &Point::layer};
constexpr std::array<int Shape::*, 3> shape_axes{&Shape::rows, &Shape::cols, &Shape::layers};

// A variable, or a field of a list.
struct Variable {
  std::string name;
  Range range;                     // in terms of the variables before it
  Interval widest;                 // the widest range, over the extreme values of those variables
  std::vector<std::string> words;  // if there are any, a value is an index into them

  // As the input has it.
  [[nodiscard]] std::string text_of(std::int64_t value) const;
  // Nothing if it is not one of the words or, if there are none, not an integer.
  [[nodiscard]] std::optional<std::int64_t> value_of(std::string_view text) const;
};

// A side of a grid, or the number of items in a list or of copies of a grid.
struct Side {
  std::string variable;  // empty if it is a constant or a range
  Interval bounds{1, 1};

  // Whether it is a range, so that no variable and no constant gives it.
  [[nodiscard]] bool is_free() const { return variable.empty() && bounds.size() > 1; }
  // The lengths that it may have in a case with these values.
  [[nodiscard]] Interval allowed(const Values& values) const;
};

// A cell value whose number in a grid is limited.
struct Marker {
  Cell cell = 0;
  Range count;  // of rectangles of this shape
  Shape shape{1, 1};
  std::array<std::optional<Range>, 2> within;  // the rows and the columns, from 0, that its cells may be in

  // Whether it is a single cell that may be anywhere.
  [[nodiscard]] bool is_plain() const { return shape.rows * shape.cols == 1 && !within[0] && !within[1]; }
};

// A grid that is given as the coordinates of some of its cells.
struct Listing {
  static constexpr Cell rest = 0;
  static constexpr Cell listed = 1;
  std::string count;              // the variable that says how many
  std::vector<std::size_t> axes;  // the order of the numbers on each line
  int base = 0;
};

struct GridFormat {
  std::string name;  // empty if the spec gives none
  std::array<Side, 3> sides;
  bool layered = false;
  Alphabet alphabet;
  bool dense = false;   // printed row by row; a grid that is neither dense nor sparse is not printed
  bool spaced = false;  // one space between the cells of a row
  bool empty_line_after_layer = false;
  std::optional<Listing> sparse;
  std::optional<Cell> border;
  std::vector<Marker> markers;
  std::optional<Range> row_length;  // in terms of the variables and `row`
  bool distinct = false;            // no two cells are equal

  // The value that stands for a cell past the end of its row.
  [[nodiscard]] Cell padding() const { return alphabet.all().nth(0); }
  // The lengths that a row may have. It must have `row_length`.
  [[nodiscard]] Interval lengths_of_row(int row, const Values& values) const;
  [[nodiscard]] std::size_t axis_count() const { return layered ? 3 : 2; }
  [[nodiscard]] bool is_side(std::string_view variable) const;
  // Whether it is a side, or the count of a sparse grid.
  [[nodiscard]] bool determines(std::string_view variable) const;
  // The sides' variables must be within their bounds.
  [[nodiscard]] Shape shape_for(const Values& values) const;
  [[nodiscard]] bool on_border(Shape shape, Point cell) const;
};

// A printed grid that is not the main one.
struct OtherGrid {
  GridFormat format;
  std::optional<Side> count;  // of its copies; without it there is one
  bool has_size_line =
      false;  // each copy follows a line with its rows and columns, and both sides are ranges
};

struct Direction {
  std::string_view name;
  Point step;
};
inline constexpr std::array<Direction, 8> directions{{{"up", {-1, 0}},
                                                      {"down", {1, 0}},
                                                      {"left", {0, -1}},
                                                      {"right", {0, 1}},
                                                      {"up-left", {-1, -1}},
                                                      {"up-right", {-1, 1}},
                                                      {"down-left", {1, -1}},
                                                      {"down-right", {1, 1}}}};

// A variable or field whose values mean directions.
struct Heading {
  std::string name;
  std::int64_t first = 0;  // the value of the first direction
  std::vector<Direction> meanings;

  [[nodiscard]] const Direction& direction_of(std::int64_t value) const {
    return meanings.at(static_cast<std::size_t>(value - first));
  }
};

struct NamedPoint {
  std::string name;
  std::vector<Expression> coordinates;  // by axis
  int base = 0;
  std::optional<CellSet> cell;  // the cells that it may be on
  std::optional<Heading> heading;
};

struct Requirement {
  Expression condition;
  Translated wording;  // for the statement, in place of the expression
};

// Where the items of a list are on the main grid.
struct ItemPlace {
  std::vector<Range> extent;  // by axis, in terms of the variables and the fields
  bool is_rectangle = false;  // if not, both ends of each range are the same expression
  int base = 0;
  std::optional<CellSet> cell;
  std::optional<Heading> heading;
};

struct ListFormat {
  enum class Layout { lines, line, joined };
  static constexpr std::int64_t most_items = 1'000'000;
  static constexpr std::size_t most_fields = 16;

  std::string name;
  Side count;
  std::vector<Variable> fields;      // each may depend on those before it
  std::vector<std::size_t> printed;  // indexes into `fields`, as are the next two, in the order of the input
  std::vector<std::size_t> distinct;
  std::optional<std::size_t> rising;
  bool rises_strictly = true;
  Layout layout = Layout::lines;
  std::vector<Requirement> requirements;  // of each item
  std::optional<ItemPlace> place;

  [[nodiscard]] std::vector<std::string> field_names() const;
  [[nodiscard]] std::optional<std::size_t> find_field(std::string_view field) const;
};

// One entry of `input`.
struct Part {
  enum class Kind { line, main_grid, other_grid, list };
  Kind kind = Kind::line;
  std::size_t index = 0;  // into the format's `lines`, `other_grids` or `lists`
};

struct CaseFormat {
  // With `fixed`, `count` is one number, which the input does not give.
  enum class Framing { single, count_first, sentinel, end_of_file, fixed };
  Framing framing = Framing::single;
  Interval count{1, 1};
  std::string sentinel;
  std::optional<std::int64_t> total_cells;  // the spec's own bound
  std::int64_t most_cells = 0;              // the lesser of that bound and what the judge holds in memory
  std::optional<std::int64_t> total_items;  // the same two for the items of all lists
  std::int64_t most_items = 0;
  std::string label;  // a line before each case, if it is not empty

  // The label with the case's number in it. `index` counts from 0.
  [[nodiscard]] std::string label_of(std::size_t index) const;
};

struct InputFormat {
  CaseFormat cases;
  std::vector<Variable> variables;
  std::vector<std::string> coordinates;  // the names on lines that belong to points rather than to `vars`
  std::vector<std::vector<std::string>> lines;
  GridFormat grid;  // the main grid, or a board of one cell if there is none
  std::vector<OtherGrid> other_grids;
  std::vector<ListFormat> lists;
  std::vector<Part> parts;  // in the order of the input
  std::vector<NamedPoint> points;
  std::vector<Requirement> requirements;

  [[nodiscard]] bool has_main_grid() const;
  // Whether the variable is a side of any grid, or the number of some cells, items or copies.
  [[nodiscard]] bool is_size(std::string_view variable) const;
  [[nodiscard]] const Variable* find_variable(std::string_view name) const;
  [[nodiscard]] const NamedPoint* find_point(std::string_view name) const;
  [[nodiscard]] bool is_on_a_line(std::string_view name) const;
  // The variables, then the coordinates.
  [[nodiscard]] std::vector<std::string> names() const;
};

// From the keys `vars`, `cases`, `input`, `points` and `require`. Throws BadInput with every fault of the
// first four. Nothing depends on `require`, so its faults are added to `require_faults` instead, and the
// format can still be used to check the rest of the spec.
InputFormat read_input_format(const Yaml& spec, std::int64_t most_cells, int plan_version,
                              Diagnostics& require_faults);

// A list of conditions, each an expression or {that: expression, says: wording}.
std::vector<Requirement> read_requirements(const Yaml& list,
                                           const std::function<Expression(const Yaml&)>& read);
// The same, about a whole case.
std::vector<Requirement> read_requirements(const Yaml& list, const InputFormat& format);

}  // namespace judge

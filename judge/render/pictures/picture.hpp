// A picture of one test case. It does not depend on the available space or on the output format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <gridjudge/drawing.hpp>

#include "problem/input/parts/items.hpp"
#include "problem/spec.hpp"

namespace judge {

using gridjudge::Route;

// The steps, groups or route of a search, to draw over a grid. All its points are inside that grid.
struct Overlay {
  enum class Kind { none, steps, groups };
  Kind kind = Kind::none;
  Grid<double> numbers;  // negative where a cell has none
  Route route;
  std::vector<Point> marks;
  Message caption;
};

// How one kind of cell is drawn.
struct CellStyle {
  std::string text;
  bool solid = false;  // a wall
  double shade = 0;    // from 0 to 1
  gridjudge::Colour tint = gridjudge::Colour::none;
  bool absent = false;  // there is no cell here, as past the end of a short row
};

// The text of a cell that the input does not print.
constexpr std::string_view blank_cell = "·";

struct PointLabel {
  std::string letter;
  Point at;
  bool implies_cell = false;  // the point determines the cell under it
  Point heading;              // one step forward, or no step
};

// Something that stands on a cell: an item of a list, or a moving piece in a frame.
struct Piece {
  std::string text;
  Point at;
  Point heading;
  std::size_t list = 0;  // which gives its colour
};

// The first items of a list of rectangles. They are numbered from 1, and there are fewer than ten.
struct Areas {
  Message title;
  std::string letter;
  std::vector<Rectangle> rectangles;
};

struct Panel {
  Message title;
  Grid<Cell> cells;
  std::map<Cell, CellStyle> styles;
  std::vector<PointLabel> labels;
  Overlay overlay;
  std::vector<Point> faults;  // cells of an output that are wrong
  std::vector<Piece> pieces;
  std::vector<Areas> areas;
  std::vector<Rectangle> highlights;
  std::optional<std::size_t> other_grid;  // which of the format's other grids it shows
  Point origin;                           // where its first cell is in the whole grid
  bool has_axes = true;

  // The numbers of its first row and column, if they are shown.
  [[nodiscard]] std::optional<Point> first_numbers(int base) const {
    return has_axes ? std::optional(origin + Point{base, base}) : std::nullopt;
  }
};

// The item that a frame carries out. Both numbers count from 0.
struct ItemIndex {
  std::size_t list = 0;
  std::size_t item = 0;

  friend auto operator<=>(const ItemIndex&, const ItemIndex&) = default;
};

// One step of a simulation.
struct SimulationFrame {
  std::int64_t number = 0;
  std::optional<Panel> grid;  // the same part of the main grid in every frame
  std::optional<Panel> inset;
  std::optional<ItemIndex> item;
  Message caption;
};

// A list whose items are carried out by frames.
struct PlayedList {
  Message title;
  std::map<std::size_t, std::string> items;  // those that are carried out, and those near them
};

struct Simulation {
  std::vector<SimulationFrame> frames;
  std::map<std::size_t, PlayedList> lists;  // by their index in the format
  std::vector<Message> notes;
};

struct Picture {
  Message title;               // empty where the input has one case
  std::vector<Panel> panels;   // the main grid is first; there are none if the input has no grid
  std::vector<Message> key;    // what the symbols of the input's panels stand for
  int base = 0;                // the number of the first row and column
  std::vector<Message> notes;  // about what was left out
  Simulation simulation;
};

// The legend's description of a role or a point. Common ones have a default in every language.
Message meaning_of(const Spec& spec, const std::string& name);
CellStyle style_of(Cell cell, const GridFormat& format, const CellSet& walls, const CellSet& dark);

// One panel for each grid. The main grid has the points and the items; its cells in `walls` are drawn solid,
// and those in `dark` are shaded.
Picture picture_of(const Spec& spec, const Case& test_case, const CellSet& walls, const CellSet& dark);

// The paragraphs to print under the pictures, without repeats: their keys, their captions, then `notes`.
std::vector<std::string> paragraphs_under(const std::vector<Picture>& pictures,
                                          const std::vector<Message>& notes, Locale locale);

void for_each_cell(const Rectangle& cells, const auto& visit) {
  for (Point at = cells.first; at.layer <= cells.last.layer; ++at.layer) {
    for (at.row = cells.first.row; at.row <= cells.last.row; ++at.row) {
      for (at.col = cells.first.col; at.col <= cells.last.col; ++at.col) visit(at);
    }
  }
}

// "↑" and so on, by the signs of the step. Empty for no step.
std::string arrow_of(Point step);

// "2×5", or "2×5×3" with layers.
std::string to_text(Shape shape);

// Parses the drawing commands that a program printed (see docs/explain.md). Invalid lines are skipped.
Overlay read_overlay(std::string_view drawing, Shape shape);

}  // namespace judge

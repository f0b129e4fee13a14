#include "problem/input/parts/grid_format.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "problem/input/parts/cell_runs.hpp"
#include "problem/input/parts/markers.hpp"
#include "problem/input/parts/variables.hpp"

namespace judge {
namespace {

constexpr std::int64_t longest_side = 1'000'000'000;

Side read_side(const Yaml& value, const InputFormat& format, bool may_be_range) {
  if (!is_identifier(value.text())) {
    if (may_be_range) return {"", read_interval(value, {1, longest_side})};
    const std::int64_t length = value.integer(1, longest_side);
    return {"", {length, length}};
  }
  const Variable& variable = earlier_number(value, format);
  if (variable.widest.low < 1 || variable.widest.high > longest_side) {
    value.fail(message("spec.side_bounds", variable.name, longest_side));
  }
  return {variable.name, variable.widest};
}

// Plan version 1 reads a range that starts with a number as one word, if the grid's cells can be words.
bool is_run(const std::string& text, bool spaced, int plan_version) {
  if (text.size() == 4 && text.substr(1, 2) == ".." && is_letter(text[0])) return true;
  return ends_of_run(text) && (!spaced || plan_version > first_plan_version);
}

std::vector<Symbol> read_run(const Yaml& run, bool spaced, const std::string& prefix) {
  std::vector<Symbol> symbols;
  for (const std::string& text : cells_of_run(run, spaced)) symbols.push_back({text, prefix + text, {}});
  return symbols;
}

std::vector<Symbol> read_symbols(const Yaml& cells, bool spaced, int plan_version) {
  if (cells.is_scalar()) return read_run(cells, spaced, "");
  std::vector<Symbol> symbols;
  Diagnostics faults;
  for (const auto& [key, role] : cells.entries()) {
    const std::string& text = key.text();
    const bool visible =
        !text.empty() && std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; });
    const bool is_many = is_run(text, spaced, plan_version);
    if (!visible || (!spaced && text.size() != 1 && !is_many))
      faults.add(key.where(), message("spec.bad_symbol", abbreviated(text)));
    faults.attempt([&, &key = key, &role = role] {
      if (std::ranges::any_of(symbols,
                              [&](const Symbol& other) { return shared_role(other.role) == role.text(); }))
        role.fail(message("text.sentence_then", message("spec.repeated", role.text()),
                          message("spec.share_a_role")));
      for (const Symbol& symbol : is_many ? read_run(key, spaced, read_name(role) + ".")
                                          : std::vector<Symbol>{{text, read_name(role), key.where()}}) {
        if (std::ranges::count(symbols, symbol.text, &Symbol::text) > 0)
          key.fail(message("spec.repeated", symbol.text));
        symbols.push_back(symbol);
      }
    });
  }
  faults.throw_if_any();
  if (symbols.empty()) cells.fail(message("spec.empty_list"));
  return symbols;
}

void read_dense(const Yaml& item, const InputFormat& format, int plan_version, GridFormat& grid,
                Diagnostics& faults) {
  grid.dense = grid.spaced = true;
  faults.attempt([&] {
    const Yaml& separator = item.at("separator");
    if (!separator.text().empty() && separator.text() != " ") separator.fail(message("spec.bad_separator"));
    grid.spaced = !separator.text().empty();
  });
  faults.attempt([&] { grid.alphabet = read_alphabet(item, grid.spaced, plan_version); });
  if (const Yaml* empty_line = item.find("empty_line_after_layer")) {
    faults.attempt([&] { grid.empty_line_after_layer = empty_line->boolean(); });
    if (grid.empty_line_after_layer && !grid.layered)
      faults.add(empty_line->where(), message("spec.only_with", "empty_line_after_layer", "layers"));
  }
  if (const Yaml* border = item.find("border")) {
    faults.attempt([&] { grid.border = grid.alphabet.read_cell(*border); });
    if (grid.sides[0].bounds.low < 3 || grid.sides[1].bounds.low < 3)
      faults.add(border->where(), message("spec.border_needs_room"));
  }
  if (item.find("markers") == nullptr) return;
  for (const Yaml::Entry& entry : item.at("markers").entries()) {
    grid.markers.push_back(read_marker(entry, grid.alphabet, format, faults));
  }
}

// The keys that cannot be combined with some of the others.
void read_special_keys(const Yaml& item, const InputFormat& format, GridFormat& grid) {
  const auto refuse_with = [&](const char* key, std::string_view others) {
    for (const std::string_view other : split_words(others)) {
      if (item.find(other) != nullptr) item.at(key).fail(message("spec.not_with", key, other));
    }
  };
  if (const Yaml* distinct = item.find("distinct"); distinct != nullptr && distinct->boolean()) {
    refuse_with("distinct", "cells border markers row_length");
    grid.distinct = true;
  }
  if (const Yaml* length = item.find("row_length")) {
    refuse_with("row_length", "layers border markers");
    if (format.find_variable("row") != nullptr) length->fail(message("spec.repeated", "row"));
    allow_names(grid.row_length.emplace(*length), variables_read(format), {"row"});
  }
}

std::vector<std::size_t> read_axes(const Yaml& each, const GridFormat& grid) {
  const std::string order = join(each.texts(), " ");
  const std::vector<std::string_view> typed = split_words(order);
  const std::vector<std::string_view> axes(axis_names.begin(), axis_names.begin() + grid.axis_count());
  if (!std::ranges::is_permutation(typed, axes)) each.fail(message("spec.bad_axes"));
  std::vector<std::size_t> places;
  places.reserve(typed.size());
  for (const std::string_view axis : typed)
    places.push_back(static_cast<std::size_t>(std::ranges::find(axes, axis) - axes.begin()));
  return places;
}

void read_sparse(const Yaml& item, const InputFormat& format, GridFormat& grid, Diagnostics& faults) {
  Listing& listing = grid.sparse.emplace();
  faults.attempt([&] {
    listing.count = earlier_number(item.at("count"), format).name;
    if (grid.is_side(listing.count)) item.at("count").fail(message("spec.repeated", listing.count));
  });
  if (const Yaml* base = item.find("base"))
    faults.attempt([&] { listing.base = static_cast<int>(base->integer(0, 1)); });
  faults.attempt([&] { listing.axes = read_axes(item.at("each"), grid); });
  grid.alphabet.symbols = {{".", read_name(item.at("rest"))}, {"*", read_name(item.at("listed"))}};
  if (item.at("rest").text() == item.at("listed").text())
    item.fail(message("spec.repeated", item.at("rest").text()));
}

}  // namespace

Alphabet read_alphabet(const Yaml& grid, bool spaced, int plan_version) {
  const Yaml* values = grid.find("values");
  if ((values == nullptr) == (grid.find("cells") == nullptr))
    grid.fail(message("spec.one_of_keys", "cells, values"));
  Alphabet alphabet;
  if (values != nullptr) {
    alphabet.numbers = read_interval(*values, spaced ? Interval{INT32_MIN, INT32_MAX} : Interval{0, 9});
  } else {
    alphabet.symbols = read_symbols(grid.at("cells"), spaced, plan_version);
  }
  return alphabet;
}

GridFormat unprinted_board() {
  GridFormat board;
  board.alphabet.symbols = {{".", "free"}};
  return board;
}

GridFormat read_grid_format(const Yaml::Entry& item, const InputFormat& format, int plan_version) {
  const std::string& kind = item.key.text();
  const Yaml& keys = item.value;
  GridFormat grid = kind == "board" ? unprinted_board() : GridFormat();
  grid.layered = keys.find("layers") != nullptr;
  const bool has_copies = kind == "grid" && keys.find("count") != nullptr;
  Diagnostics faults;
  faults.attempt([&] {
    keys.allow_keys(
        kind == "grid"
            ? "name count rows cols layers separator empty_line_after_layer cells values border markers "
              "row_length distinct"
        : kind == "sparse" ? "name rows cols layers count each base listed rest"
                           : "name rows cols layers");
  });
  if (const Yaml* name = keys.find("name"); name != nullptr && name->is_scalar()) grid.name = name->text();
  constexpr std::array side_keys{"rows", "cols", "layers"};
  for (std::size_t axis = 0; axis < grid.axis_count(); ++axis) {
    Side& side = grid.sides.at(axis);
    side.bounds = {3, 3};  // so that a faulty side is not also too short for a border
    faults.attempt([&] { side = read_side(keys.at(side_keys.at(axis)), format, has_copies && axis < 2); });
  }
  if (kind == "grid") {
    faults.attempt([&] { read_dense(keys, format, plan_version, grid, faults); });
    faults.attempt([&] { read_special_keys(keys, format, grid); });
  }
  if (kind == "sparse") faults.attempt([&] { read_sparse(keys, format, grid, faults); });
  faults.throw_if_any();
  return grid;
}

OtherGrid read_other_grid(const Yaml::Entry& item, const InputFormat& format, int plan_version) {
  OtherGrid other;
  Diagnostics faults;
  faults.attempt([&] { other.format = read_grid_format(item, format, plan_version); });
  if (const Yaml* count = item.value.find("count"))
    faults.attempt([&] { other.count = read_count(*count, format, false); });
  if (const Yaml* length = item.value.find("row_length"))
    faults.add(length->where(), message("spec.only_main_grid", "row_length"));
  faults.throw_if_any();
  const auto& [rows, cols, layers] = other.format.sides;
  other.has_size_line = rows.is_free() || cols.is_free();
  if (other.has_size_line && !(rows.variable.empty() && cols.variable.empty()))
    item.value.at(rows.variable.empty() ? "cols" : "rows").fail(message("spec.size_line"));
  return other;
}

void require_whole_grid(const Yaml& user, const InputFormat& format) {
  if (!format.grid.alphabet.is_known()) return;
  if (!format.has_main_grid()) user.fail(message("spec.needs_main_grid"));
  if (format.grid.row_length) user.fail(message("spec.needs_whole_rows"));
}

Interval GridFormat::lengths_of_row(int row, const Values& values) const {
  Values with_row = values;
  with_row["row"] = row;
  return {std::max<std::int64_t>(row_length->low.evaluate(with_row), 1),
          std::min<std::int64_t>(row_length->high.evaluate(with_row), shape_for(values).cols)};
}

bool GridFormat::is_side(std::string_view variable) const {
  return std::ranges::count(sides, variable, &Side::variable) > 0;
}

bool GridFormat::determines(std::string_view variable) const {
  return is_side(variable) || (sparse && sparse->count == variable);
}

Shape GridFormat::shape_for(const Values& values) const {
  Shape shape;
  for (std::size_t axis = 0; axis < sides.size(); ++axis) {
    const Side& side = sides[axis];
    shape.*shape_axes[axis] =
        static_cast<int>(side.variable.empty() ? side.bounds.low : values.at(side.variable));
  }
  return shape;
}

bool GridFormat::on_border(Shape shape, Point cell) const {
  return border &&
         (cell.row == 0 || cell.col == 0 || cell.row == shape.rows - 1 || cell.col == shape.cols - 1);
}

}  // namespace judge

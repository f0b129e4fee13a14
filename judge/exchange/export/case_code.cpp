// In the code that is written here, `c` is the case. The spec's variables get a prefix, because one may be
// called `int` or `EOF`.
#include "exchange/export/case_code.hpp"

#include <array>
#include <map>

#include <fmt/core.h>

#include "exchange/export/cpp_literals.hpp"

namespace judge {
namespace {

// Each operand is written once, and evaluated only if the comparisons before it hold.
std::string cpp_comparison(const std::vector<std::string_view>& operators,
                           const std::vector<std::string>& operands) {
  if (operands.size() == 2) return fmt::format("({} {} {})", operands[0], operators[1], operands[1]);
  std::string body = "const kit::Number x0 = " + operands[0] + ";";
  for (std::size_t i = 1; i < operands.size(); ++i) {
    body += fmt::format(" const kit::Number x{0} = {1}; if (!(x{2} {3} x{0})) return false;", i, operands[i],
                        i - 1, operators[i]);
  }
  return "[&] { " + body + " return true; }()";
}

std::string cpp_operation(const std::string& operation, const std::vector<std::string>& operands) {
  static const std::map<std::string, std::string> functions{{"+", "kit::plus"},
                                                            {"-", "kit::minus"},
                                                            {"*", "kit::times"},
                                                            {"/", "kit::quotient"},
                                                            {"%", "kit::modulo"},
                                                            {"abs", "kit::magnitude"},
                                                            {"min", "std::min<kit::Number>"},
                                                            {"max", "std::max<kit::Number>"}};
  if (operation.starts_with("compare")) return cpp_comparison(split_words(operation), operands);
  if (operation == "not") return "(" + operands[0] + " == 0)";
  if (operation == "and" || operation == "or")
    return fmt::format("({} != 0 {} {} != 0)", operands[0], operation == "and" ? "&&" : "||", operands[1]);
  return functions.at(operation) + "(" + join(operands, ", ") + ")";
}

// The code for each field of `item`.
std::map<std::string, std::string> fields_code(const ListFormat& list) {
  std::map<std::string, std::string> fields;
  for (const Variable& field : list.fields)
    fields.emplace(field.name, fmt::format("item[{}]", fields.size()));
  return fields;
}

class ExpressionWriter {
 public:
  // `locals` gives the code for the names that are not the case's variables.
  explicit ExpressionWriter(const InputFormat& format, std::map<std::string, std::string> locals = {})
      : format_(format), grid_(format.grid), locals_(std::move(locals)) {}

  [[nodiscard]] std::string expression_code(const Expression& expression) const {
    return expression.written(
        {[](std::int64_t number) { return std::to_string(number); },
         [&](const std::string& name) { return locals_.contains(name) ? locals_.at(name) : "c.v_" + name; },
         [&](const Measure& measure) { return measure_code(measure, expression.where()); }, cpp_operation});
  }

  [[nodiscard]] std::string range_code(const Range& range) const {
    return expression_code(range.low) + ", " + expression_code(range.high);
  }

  [[nodiscard]] std::string position_code(const NamedPoint& point) const {
    return fmt::format("c.point(\"a coordinate of {}\", {}, {}, {}, {})", point.name, point.base,
                       expression_code(point.coordinates[0]), expression_code(point.coordinates[1]),
                       grid_.layered ? expression_code(point.coordinates[2]) : std::to_string(point.base));
  }

  [[nodiscard]] std::string position_code(const Place& place) const {
    return place.point ? position_code(*place.point) : "c.only(" + to_cpp(place.cells) + ")";
  }

 private:
  [[nodiscard]] std::string covered_code(std::size_t index) const {
    const ItemPlace& place = *format_.lists[index].place;
    const ExpressionWriter writer(format_, fields_code(format_.lists[index]));
    std::vector<std::string> ends(3, fmt::format("{0}, {0}", place.base));
    for (std::size_t axis = 0; axis < place.extent.size(); ++axis)
      ends[axis] = writer.range_code(place.extent[axis]);
    return fmt::format(
        "kit::covered(c, c.lists[{}], {}, [&]([[maybe_unused]] const kit::Number* item) {{ "
        "return std::array<kit::Number, 6>{{{}}}; }})",
        index, place.base, join(ends, ", "));
  }

  [[nodiscard]] std::string measure_code(const Measure& measure, const Location& where) const {
    if (measure.function == "covered") return covered_code(covering_list(measure, format_, where));
    const std::size_t points = measure.function == "connected" ? 2 : 0;
    std::string ends;
    CellSet cells;
    for (std::size_t i = 0; i < measure.names.size(); ++i) {
      if (i < points) {
        ends += position_code(place_named(measure.names[i], format_, where)) + ", ";
      } else {
        cells.parts.push_back(grid_.alphabet.cells_named(measure.names[i], where));
      }
    }
    if (measure.function == "count") return "c.count(" + to_cpp(cells) + ")";
    return fmt::format("kit::{}(c, {}{})", measure.function, ends, to_cpp(cells));
  }

  const InputFormat& format_;
  const GridFormat& grid_;
  std::map<std::string, std::string> locals_;
};

std::string within_code(const std::string& name, const std::string& value, const std::string& bounds) {
  return fmt::format("  kit::within({}, {}, {});\n", c_string_literal(name), value, bounds);
}

std::string require_code(const std::string& condition, const std::string& wording) {
  return fmt::format("  kit::require({}, {});\n", condition, c_string_literal(wording));
}

// A variable is checked first, so that an invalid size allocates no memory.
std::string side_code(const Side& side) {
  if (side.variable.empty()) return std::to_string(side.bounds.low);
  return fmt::format("kit::within(\"{0}\", c.v_{0}, {1}, {2})", side.variable, side.bounds.low,
                     side.bounds.high);
}

std::string line_reader_code(const std::vector<std::string>& names, const InputFormat& format) {
  std::string code;
  for (const std::string& name : names) {
    const Variable* variable = format.find_variable(name);
    const char* after = name == names.back() ? "\\n" : " ";
    code += variable == nullptr || variable->words.empty()
                ? fmt::format("  c.v_{} = in.number('{}');\n", name, after)
                : fmt::format("  c.v_{} = in.choice('{}', kit::Words{});\n", name, after,
                              to_cpp(variable->words));
  }
  return code;
}

std::string grid_reader_code(const GridFormat& grid, std::string_view board, bool has_size_line) {
  std::array<std::string, 3> sides{side_code(grid.sides[0]), side_code(grid.sides[1]),
                                   side_code(grid.sides[2])};
  std::string code;
  for (std::size_t axis = 0; has_size_line && axis < 2; ++axis) {
    sides[axis] = axis == 0 ? "rows" : "cols";
    code += fmt::format("  const kit::Number {0} = kit::within(\"{0}\", in.number('{1}'), {2}, {3});\n",
                        sides[axis], axis == 0 ? " " : "\\n", grid.sides[axis].bounds.low,
                        grid.sides[axis].bounds.high);
  }
  code += fmt::format("  {}.resize({}, {}, {});\n", board, sides[0], sides[1], sides[2]);
  const std::string spacing = fmt::format("kit::Spacing{{{}, {}}}", grid.spaced, grid.empty_line_after_layer);
  if (const std::optional<Listing>& listing = grid.sparse) {
    code += fmt::format("  in.listing(c, c.v_{}, {}, {});\n", listing->count, to_cpp(listing->axes),
                        listing->base);
  } else if (const std::optional<Interval>& numbers = grid.alphabet.numbers) {
    code += fmt::format("  in.numbers({}, {}, {}, {});\n", board, spacing, numbers->low, numbers->high);
  } else if (grid.dense) {
    code +=
        fmt::format("  in.symbols({}, {}, kit::Words{});\n", board, spacing, to_cpp(grid.alphabet.symbols));
  }
  return grid.dense && !grid.row_length ? code + fmt::format("  kit::require_whole_rows({});\n", board)
                                        : code;
}

std::string other_grid_reader_code(const OtherGrid& other) {
  return fmt::format(
      "  for (kit::Board& copy : c.other_grids.emplace_back(static_cast<std::size_t>({}))) {{\n{}  }}\n",
      side_code(other.count.value_or(Side())), grid_reader_code(other.format, "copy", other.has_size_line));
}

std::string list_reader_code(const ListFormat& list) {
  constexpr std::array layouts{"lines", "line", "joined"};
  std::vector<std::string> fields;
  fields.reserve(list.printed.size());
  for (const std::size_t field : list.printed)
    fields.push_back(fmt::format("kit::Field{{{}, kit::Words{}}}", field, to_cpp(list.fields[field].words)));
  return fmt::format("  c.lists.push_back(in.list(kit::Layout::{}, {}, {}, {{{}}}));\n",
                     layouts.at(static_cast<std::size_t>(list.layout)), side_code(list.count),
                     list.count.is_free() ? to_cpp(list.count.bounds.high) : side_code(list.count),
                     join(fields, ", "));
}

std::string framing_code(const CaseFormat& cases) {
  constexpr std::array framings{"single", "count_first", "sentinel", "end_of_file", "fixed"};
  const std::string pieces =
      cases.label.empty() ? "" : replace_all(c_string_literal(cases.label + "\n"), "{case}", "\", \"");
  return fmt::format(
      "const kit::Framing framing{{kit::Framing::{}, {}, {}, {}, {}, {}, kit::Words{{{}}}}};\n\n",
      framings.at(static_cast<std::size_t>(cases.framing)), cases.count.low, cases.count.high,
      cases.most_cells, cases.most_items, c_string_literal(cases.sentinel + "\n"), pieces);
}

std::string grid_rules_code(const GridFormat& grid, std::string_view board, const InputFormat& format) {
  const ExpressionWriter writer(format);
  std::string code;
  if (grid.border)
    code += require_code(fmt::format("kit::has_border({}, {})", board, *grid.border),
                         "the border is " + grid.alphabet.role_of(*grid.border));
  if (grid.distinct)
    code += require_code(fmt::format("kit::are_distinct({}.cells)", board), "the cells are distinct");
  const auto lines = [&](const std::optional<Range>& within) {
    return within ? writer.range_code(*within) : "0, INT_MAX";
  };
  for (const Marker& marker : grid.markers) {
    code += within_code(
        "count(" + grid.alphabet.role_of(marker.cell) + ")",
        fmt::format("kit::count_markers({}, {}, {}, {}, {{{}, {}}})", board, marker.cell, marker.shape.rows,
                    marker.shape.cols, lines(marker.within[0]), lines(marker.within[1])),
        writer.range_code(marker.count));
  }
  if (!grid.row_length) return code;
  return code + "  for (int row = 0; row < c.sides[0]; ++row)\n  " +
         within_code("the length of a row", "c.row_lengths[static_cast<std::size_t>(row)]",
                     ExpressionWriter(format, {{"row", "row"}}).range_code(*grid.row_length));
}

std::string item_place_code(const ItemPlace& place, const ExpressionWriter& writer) {
  std::string code;
  std::array<std::string, 3> first{"", "", std::to_string(place.base)};
  for (std::size_t axis = 0; axis < place.extent.size(); ++axis) {
    first[axis] = writer.expression_code(place.extent[axis].low);
    const std::string last_line = fmt::format("c.sides[{}] - 1 + {}", axis, place.base);
    code +=
        within_code(place.extent[axis].low.text(), first[axis], fmt::format("{}, {}", place.base, last_line));
    if (place.is_rectangle)
      code += within_code(place.extent[axis].high.text(), writer.expression_code(place.extent[axis].high),
                          fmt::format("{}, {}", first[axis], last_line));
  }
  if (!place.cell) return code;
  return code + require_code(fmt::format("{}(c.at(c.point(\"an item\", {}, {}, {}, {})))",
                                         to_cpp(*place.cell), place.base, first[0], first[1], first[2]),
                             "an item is on a cell that it may stand on");
}

std::string list_rules_code(const InputFormat& format, std::size_t index) {
  const ListFormat& list = format.lists[index];
  const std::map<std::string, std::string> fields = fields_code(list);
  const ExpressionWriter writer(format, fields);
  std::string each = fmt::format("  const kit::Number* item = c.lists[{}][i];\n", index);
  for (const Variable& field : list.fields)
    each += within_code(field.name, fields.at(field.name), writer.range_code(field.range));
  if (list.place) each += item_place_code(*list.place, writer);
  for (const Requirement& requirement : list.requirements)
    each +=
        require_code(writer.expression_code(requirement.condition) + " != 0", requirement.condition.text());
  if (list.rising) {
    each += require_code(fmt::format("i == 0 || c.lists[{0}][i - 1][{1}] {2} item[{1}]", index, *list.rising,
                                     list.rises_strictly ? "<" : "<="),
                         list.fields[*list.rising].name + " rises");
  }
  std::string code =
      fmt::format("  for (std::size_t i = 0; i < c.lists[{}].size(); ++i) {{\n{}  }}\n", index, each);
  if (list.distinct.empty()) return code;
  return code + require_code(fmt::format("kit::are_distinct<{}>(c.lists[{}], {})", list.distinct.size(),
                                         index, to_cpp(list.distinct)),
                             "the items of " + list.name + " are distinct");
}

}  // namespace

std::string case_reader_code(const InputFormat& format) {
  std::string code = "\nstruct Case : kit::Parts {\n";
  for (const std::string& name : format.names()) code += fmt::format("  kit::Number v_{} = 0;\n", name);
  code += "};\n\n" + framing_code(format.cases) + "Case read_case(kit::Reader& in) {\n  Case c;\n";
  if (!format.has_main_grid()) code += "  c.resize(1, 1, 1);\n";
  for (const Part part : format.parts) {
    switch (part.kind) {
      case Part::Kind::line: code += line_reader_code(format.lines[part.index], format); break;
      case Part::Kind::main_grid: code += grid_reader_code(format.grid, "c", false); break;
      case Part::Kind::other_grid: code += other_grid_reader_code(format.other_grids[part.index]); break;
      case Part::Kind::list: code += list_reader_code(format.lists[part.index]); break;
    }
  }
  return code + "  return c;\n}\n\n";
}

std::string case_validator_code(const InputFormat& format) {
  const ExpressionWriter writer(format);
  std::string code = "void check_case([[maybe_unused]] const Case& c) {\n";
  for (const Variable& variable : format.variables)
    code += within_code(variable.name, "c.v_" + variable.name, writer.range_code(variable.range));
  code += grid_rules_code(format.grid, "c", format);
  for (std::size_t index = 0; index < format.other_grids.size(); ++index) {
    if (const std::string rules = grid_rules_code(format.other_grids[index].format, "copy", format);
        !rules.empty())
      code += fmt::format("  for (const kit::Board& copy : c.other_grids[{}]) {{\n{}  }}\n", index, rules);
  }
  for (const NamedPoint& point : format.points) {
    code += require_code(fmt::format("{}(c.at({}))", to_cpp(point.cell.value_or(format.grid.alphabet.all())),
                                     writer.position_code(point)),
                         point.name + " is on a cell that it may stand on");
  }
  for (std::size_t index = 0; index < format.lists.size(); ++index) code += list_rules_code(format, index);
  for (const Requirement& requirement : format.requirements)
    code +=
        require_code(writer.expression_code(requirement.condition) + " != 0", requirement.condition.text());
  return code + "}\n\n";
}

std::string case_query_code(const InputFormat& format, const Builtin& builtin) {
  const ExpressionWriter writer(format);
  return fmt::format(
      "kit::Position start_of([[maybe_unused]] const Case& c) {{ return {}; }}\n"
      "kit::Position goal_of([[maybe_unused]] const Case& c) {{ return {}; }}\n"
      "kit::Number budget_of([[maybe_unused]] const Case& c) {{ return {}; }}\n\n",
      builtin.has_single_start() ? writer.position_code(builtin.from) : "{}",
      builtin.has_goal() ? writer.position_code(builtin.to) : "{}",
      builtin.budget ? writer.expression_code(*builtin.budget) : "0");
}

}  // namespace judge

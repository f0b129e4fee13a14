#include "problem/function/function_sections.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "problem/description.hpp"
#include "problem/description/legend.hpp"
#include "problem/description/markdown_list.hpp"
#include "problem/function/part_values.hpp"

namespace judge {
namespace {

std::string signature_text(const Signature& signature) {
  std::vector<std::string> parameters;
  parameters.reserve(signature.parameters.size());
  for (const auto& [name, type] : signature.parameters)
    parameters.push_back(to_text(type).append(" ").append(name));
  return (signature.changed ? "void" : to_text(signature.result)) + " " + signature.name + "(" +
         join(parameters, ", ") + ")";
}

class ParameterList {
 public:
  ParameterList(const Spec& spec, Locale locale)
      : spec_(spec), format_(*spec.format), legend_(spec), locale_(locale) {}

  [[nodiscard]] std::string item(const FunctionParameter& parameter, const Binding& binding) const {
    const std::string& name = parameter.name;
    auto [form, details] = binding.kind == Binding::Kind::variable ? Entry{legend_.meaning_of_value(name), {}}
                           : binding.kind == Binding::Kind::point
                               ? point_entry(*format_.find_point(name), binding)
                           : binding.part.kind == Part::Kind::list ? list_entry(binding)
                                                                   : grid_entry(binding);
    const bool is_grid_or_list = binding.part.kind != Part::Kind::line;
    if (is_grid_or_list && spec_.legend.contains(name))
      form = message("describe.given_as", spec_.legend.at(name), form);
    const std::string head = as_code(name) + " (" + as_code(to_text(parameter.type)) + ")";
    return list_item(form.empty() ? to_message(head) : message("text.about", head, form), details, locale_);
  }

 private:
  struct Entry {
    Message form;
    std::vector<Message> details;
  };

  [[nodiscard]] Entry point_entry(const NamedPoint& point, const Binding& binding) const {
    std::vector<std::string> coordinates;
    std::vector<Message> axes;
    for (const std::size_t axis : binding.axes) {
      coordinates.push_back(point.coordinates[axis].text());
      axes.push_back(axis_name(axis));
    }
    return {message("describe.point_argument", legend_.meaning(point.name),
                    as_code("[" + join(coordinates, ", ") + "]"), comma_separated(axes)),
            {}};
  }

  [[nodiscard]] Entry list_entry(const Binding& binding) const {
    const ListFormat& list = format_.lists[binding.part.index];
    std::vector<std::string> names;
    names.reserve(list.printed.size());
    for (const std::size_t field : list.printed) names.push_back(list.fields[field].name);
    const Message count = length_of(list.count);
    const bool spaced = list.layout != ListFormat::Layout::joined;
    const std::string each = join(names, spaced ? " " : "");
    using Kind = Binding::Kind;
    return {binding.kind == Kind::fields
                ? message("describe.item_values", count, as_code("[" + join(names, ", ") + "]"))
            : binding.kind == Kind::only_field ? message("describe.item_values", count, as_code(each))
            : binding.kind == Kind::item_texts
                ? message("describe.item_values", count, as_code('"' + each + '"'))
            : spaced            ? message("describe.item_spaced_string", count, as_code(each))
            : names.size() == 1 ? message("describe.character_string", count, as_code(each))
                                : message("describe.item_string", count, as_code(each)),
            legend_.details_of(list)};
  }

  [[nodiscard]] Entry grid_entry(const Binding& binding) const {
    const GridFormat& grid = grid_format_of(binding.part, format_);
    if (binding.kind == Binding::Kind::listed_cells) {
      std::vector<Message> order(grid.sparse->axes.size());
      std::ranges::transform(grid.sparse->axes, order.begin(), axis_name);
      return {message("describe.listed_cells", grid.sparse->count,
                      legend_.symbols(grid, CellSet::only(Listing::listed)), comma_separated(order),
                      grid.sparse->base),
              {}};
    }
    const Message rows = length_of(grid.sides[0]);
    const Message cols = grid.row_length ? row_length_of(*grid.row_length) : length_of(grid.sides[1]);
    Entry entry{binding.kind == Binding::Kind::cells ? message("describe.cell_values", rows, cols)
                : grid.spaced                        ? message("describe.spaced_row_strings", rows, cols)
                                                     : message("describe.row_strings", rows, cols),
                cell_details(grid)};
    if (grid.layered) entry.form = message("describe.layer_values", length_of(grid.sides[2]), entry.form);
    if (has_copies(binding.part, format_))
      entry.form = message("describe.copy_values", length_of(*format_.other_grids[binding.part.index].count),
                           entry.form);
    if (grid.row_length && depends_on_row(*grid.row_length))
      entry.details.push_back(message("text.about", "row", message("describe.row_number")));
    return entry;
  }

  [[nodiscard]] std::vector<Message> cell_details(const GridFormat& grid) const {
    if (!grid.sparse) return legend_.details_of(grid);
    const auto detail = [&](Cell cell) {
      return message("text.about", as_code(std::to_string(cell)), legend_.symbols(grid, CellSet::only(cell)));
    };
    return {detail(Listing::rest), detail(Listing::listed),
            message("text.about", grid.sparse->count, legend_.meaning_of_value(grid.sparse->count))};
  }

  const Spec& spec_;
  const InputFormat& format_;
  Legend legend_;
  Locale locale_;
};

}  // namespace

std::string describe_parameters(const Spec& spec, Locale locale) {
  const Function& function = *spec.function;
  std::string text =
      message("describe.function", as_code(signature_text(function.signature))).in(locale) + "\n\n";
  const ParameterList list(spec, locale);
  for (std::size_t index = 0; index < function.bindings.size(); ++index)
    text += list.item(function.signature.parameters[index], function.bindings[index]);
  return text + describe_points(spec, locale);
}

std::string describe_result(const Spec& spec, Locale locale) {
  const Function& function = *spec.function;
  Message text = function.signature.changed
                     ? message("describe.changes", as_code(function.result_name()))
                     : message("describe.returns", as_code(to_text(function.signature.result)));
  if (function.any_order != Function::AnyOrder::none) {
    const bool is_deep = function.any_order == Function::AnyOrder::all && function.signature.result.depth > 1;
    text = message("text.then", text,
                   is_deep ? message("describe.any_order_deep") : message("describe.any_order"));
  }
  return text.in(locale) + "\n";
}

}  // namespace judge

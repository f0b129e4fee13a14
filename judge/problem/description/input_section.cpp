#include <algorithm>

#include "base/text/text.hpp"
#include "problem/description.hpp"
#include "problem/description/legend.hpp"
#include "problem/description/markdown_list.hpp"

namespace judge {
namespace {

Message framing_sentence(const CaseFormat& cases) {
  switch (cases.framing) {
    case CaseFormat::Framing::count_first: return message("describe.cases_counted");
    case CaseFormat::Framing::end_of_file: return message("describe.cases_to_end");
    case CaseFormat::Framing::sentinel: return message("describe.cases_to_sentinel", as_code(cases.sentinel));
    case CaseFormat::Framing::fixed: return message("describe.cases_fixed", cases.count.low);
    case CaseFormat::Framing::single: break;
  }
  return {};
}

Message label_sentence(const CaseFormat& cases) {
  if (cases.label == "{case}") return message("describe.case_number");
  return cases.label_of(0) == cases.label ? message("describe.line", as_code(cases.label))
                                          : message("describe.case_label", as_code(cases.label_of(0)));
}

Message printed_rows(const GridFormat& grid, const Message& rows, const Message& cols) {
  const bool integers = std::ranges::all_of(
      grid.alphabet.symbols, [](const Symbol& s) { return parse_integer(s.text).has_value(); });
  Message plane = grid.spaced ? (integers ? message("describe.number_rows", rows, cols)
                                          : message("describe.spaced_rows", rows, cols))
                  : integers  ? message("describe.digit_rows", rows, cols)
                              : message("describe.joined_rows", rows, cols);
  if (!grid.layered) return plane;
  return grid.empty_line_after_layer ? message("describe.separated_layers", length_of(grid.sides[2]), plane)
                                     : message("describe.layered_rows", length_of(grid.sides[2]), plane);
}

class InputSection {
 public:
  InputSection(const Spec& spec, Locale locale) : format_(*spec.format), legend_(spec), locale_(locale) {}

  std::string text() {
    if (const Message framing = framing_sentence(format_.cases); !framing.empty())
      text_ = framing.in(locale_) + "\n\n";
    if (!format_.cases.label.empty()) item(label_sentence(format_.cases));
    for (const Part part : format_.parts) {
      switch (part.kind) {
        case Part::Kind::line: line_item(format_.lines[part.index]); break;
        case Part::Kind::main_grid: main_grid_item(format_.grid); break;
        case Part::Kind::other_grid: other_grid_item(format_.other_grids[part.index]); break;
        case Part::Kind::list: items_item(format_.lists[part.index]); break;
      }
    }
    return text_;
  }

 private:
  void item(const Message& content, const std::vector<Message>& details = {}) {
    text_ += list_item(content, details, locale_);
  }

  void line_item(const std::vector<std::string>& names) {
    std::vector<Message> details;
    for (const std::string& name : names) {
      if (const Message meaning = legend_.meaning_of_value(name); !meaning.empty())
        details.push_back(message("text.about", name, meaning));
    }
    item(message("describe.line", as_code(join(names, " "))), details);
  }

  void grid_item(const GridFormat& grid, const Message& layout, std::vector<Message> details) {
    std::ranges::copy(legend_.details_of(grid), std::back_inserter(details));
    item(format_.other_grids.empty() ? layout : message("describe.which_give", legend_.name_of(grid), layout),
         details);
  }

  void main_grid_item(const GridFormat& grid) {
    if (grid.sparse) {
      std::vector<Message> order(grid.sparse->axes.size());
      std::ranges::transform(grid.sparse->axes, order.begin(), axis_name);
      item(message("describe.listing", grid.sparse->count,
                   legend_.symbols(grid, CellSet::only(Listing::listed)), comma_separated(order),
                   grid.sparse->base));
    }
    if (!grid.dense) return;
    const Message cols = grid.row_length ? row_length_of(*grid.row_length) : length_of(grid.sides[1]);
    std::vector<Message> details;
    if (grid.row_length && depends_on_row(*grid.row_length))
      details.push_back(message("text.about", "row", message("describe.row_number")));
    grid_item(grid, printed_rows(grid, length_of(grid.sides[0]), cols), details);
  }

  void other_grid_item(const OtherGrid& other) {
    const GridFormat& grid = other.format;
    Message layout = printed_rows(grid, length_of(grid.sides[0]), length_of(grid.sides[1]));
    std::vector<Message> details;
    if (other.has_size_line) {
      const auto [rows, cols] = legend_.size_names();
      layout = message("describe.size_line", as_code(rows + " " + cols),
                       printed_rows(grid, to_message(rows), to_message(cols)));
      details = {message("text.about", rows, message("describe.rows")),
                 message("text.about", cols, message("describe.cols"))};
    }
    if (!other.count) return grid_item(grid, layout, details);
    std::ranges::copy(legend_.details_of(grid), std::back_inserter(details));
    item(message("describe.copies", length_of(*other.count), legend_.name_of(grid), layout), details);
  }

  void items_item(const ListFormat& list) {
    std::vector<std::string> names;
    names.reserve(list.printed.size());
    for (const std::size_t field : list.printed) names.push_back(list.fields[field].name);
    const Message count = length_of(list.count);
    const Message name = legend_.name_of(list);
    const std::string each = as_code(join(names, list.layout == ListFormat::Layout::joined ? "" : " "));
    std::vector<Message> details = legend_.details_of(list);
    if (list.layout != ListFormat::Layout::lines && list.count.bounds.low == 0)
      details.push_back(message("describe.empty_line"));
    item(list.layout == ListFormat::Layout::lines  ? message("describe.item_lines", count, name, each)
         : list.layout == ListFormat::Layout::line ? message("describe.item_line", count, name, each)
                                                   : message("describe.item_word", count, name, each),
         details);
  }

  const InputFormat& format_;
  Legend legend_;
  Locale locale_;
  std::string text_;
};

}  // namespace

std::string describe_input(const Spec& spec, Locale locale) {
  // Only the interactor reads an interactive problem's input, so it is not described.
  return spec.format && !spec.interactive()
             ? InputSection(spec, locale).text() + describe_points(spec, locale)
             : "";
}

std::string describe_points(const Spec& spec, Locale locale) {
  if (!spec.format || spec.format->points.empty()) return "";
  const InputFormat& format = *spec.format;
  const int base = format.points[0].base;
  const Message counting =
      format.grid.layered ? message("describe.points_layered", base) : message("describe.points", base);
  std::string text = "\n" + counting.in(locale) + "\n\n";
  const auto in_input = [&](const Expression& e) {
    return std::ranges::count(format.coordinates, e.text()) > 0;
  };
  for (const NamedPoint& point : format.points) {
    if (!std::ranges::all_of(point.coordinates, in_input))
      text +=
          list_item(message("text.about", position_of(point), Legend(spec).meaning(point.name)), {}, locale);
  }
  return text;
}

}  // namespace judge

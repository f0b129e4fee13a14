#include "problem/input/printer.hpp"

#include <array>
#include <charconv>

#include <fmt/format.h>

namespace judge {
namespace {

void append_number(std::string& text, std::int64_t number) {
  std::array<char, 24> digits{};
  text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

void append_listing(std::string& text, const Listing& format, const std::vector<Point>& listing) {
  for (const Point cell : listing) {
    for (const std::size_t axis : format.axes) {
      append_number(text, cell.*point_axes[axis] + format.base);
      text += ' ';
    }
    text.back() = '\n';
  }
}

void append_value(std::string& text, const Variable* variable, std::int64_t value) {
  if (variable != nullptr && !variable->words.empty()) {
    text += variable->words[static_cast<std::size_t>(value)];
  } else {
    append_number(text, value);
  }
}

void append_grid(std::string& text, const GridFormat& format, const Grid<Cell>& grid,
                 const std::vector<int>& row_lengths = {}) {
  const auto rows = static_cast<std::size_t>(grid.rows());
  const auto cols = static_cast<std::size_t>(grid.cols());
  for (std::size_t row = 0; row < grid.size() / cols; ++row) {
    const std::size_t length = row_lengths.empty() ? cols : static_cast<std::size_t>(row_lengths[row]);
    for (std::size_t col = 0; col < length; ++col) {
      const Cell cell = grid[row * cols + col];
      if (format.spaced && col > 0) text += ' ';
      if (format.alphabet.numbers) {
        append_number(text, cell);
      } else {
        for (const char c : format.alphabet.symbols[static_cast<std::size_t>(cell)].text) text += c;
      }
    }
    text += '\n';
    if (format.empty_line_after_layer && (row + 1) % rows == 0) text += '\n';
  }
}

void append_list(std::string& text, const ListFormat& format, const Items& items) {
  using Layout = ListFormat::Layout;
  for (std::size_t index = 0; index < items.size(); ++index) {
    for (const std::size_t field : format.printed) {
      append_value(text, &format.fields[field], items[index][field]);
      if (format.layout != Layout::joined) text += ' ';
    }
    if (format.layout == Layout::lines) text.back() = '\n';
  }
  if (format.layout == Layout::line && !items.empty()) text.pop_back();
  if (format.layout != Layout::lines) text += '\n';
}

void append_part(std::string& text, const InputFormat& format, const Case& test_case, Part part) {
  switch (part.kind) {
    case Part::Kind::line:
      for (const std::string& name : format.lines[part.index]) {
        append_value(text, format.find_variable(name), test_case.values.at(name));
        text += ' ';
      }
      text.back() = '\n';
      break;
    case Part::Kind::main_grid:
      if (format.grid.dense) append_grid(text, format.grid, test_case.grid, test_case.row_lengths);
      if (format.grid.sparse) append_listing(text, *format.grid.sparse, test_case.listing);
      break;
    case Part::Kind::other_grid:
      for (const Grid<Cell>& copy : test_case.other_grids[part.index]) {
        const OtherGrid& other = format.other_grids[part.index];
        if (other.has_size_line) text += fmt::format("{} {}\n", copy.rows(), copy.cols());
        append_grid(text, other.format, copy);
      }
      break;
    case Part::Kind::list: append_list(text, format.lists[part.index], test_case.lists[part.index]); break;
  }
}

}  // namespace

std::string print_instance(const InputFormat& format, const Instance& instance) {
  std::string text;
  if (format.cases.framing == CaseFormat::Framing::count_first)
    text = std::to_string(instance.cases.size()) + "\n";
  for (std::size_t index = 0; index < instance.cases.size(); ++index) {
    if (!format.cases.label.empty()) text += format.cases.label_of(index) + "\n";
    for (const Part part : format.parts) append_part(text, format, instance.cases[index], part);
  }
  if (format.cases.framing == CaseFormat::Framing::sentinel) text += format.cases.sentinel + "\n";
  return text;
}

}  // namespace judge

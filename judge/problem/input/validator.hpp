#pragma once

#include <optional>
#include <string>

#include "problem/input/format.hpp"

namespace judge {

// A broken rule, and what it is about, so that the parser can point at it.
struct Violation {
  Message what;
  std::string variable;       // if any
  std::optional<Point> cell;  // if any
  // If it is about a list or another grid: which one, the index of the item or copy, and the field, if any.
  std::optional<Part> part;
  std::size_t index = 0;
  std::optional<std::size_t> field;
};

// The rule in words. A format that was read without its spec has only the expression.
Message wording_of(const Requirement& requirement);

// Says that a point or an item is not on one of the cells that it may be on.
Message on_wrong_cell(const Message& what, const CellSet& allowed, Cell found, const Alphabet& alphabet);

// Everything that the variable's range mentions must have a value.
std::optional<Violation> check_variable(const Variable& variable, const Values& values);

// The first rule of the format that the case breaks. Its main grid must have the shape that its variables
// give, and it must have an entry for every other grid and list.
std::optional<Violation> check_case(const InputFormat& format, const Case& test_case);

struct InputSize {
  std::int64_t cells = 0;  // of all grids
  std::int64_t items = 0;  // of all lists
};
InputSize size_of(const Case& test_case);

// Adds a case's size to `total`, and returns a message if that is too large. It is called after each case, so
// that a short input cannot make the judge allocate any number of boards.
std::optional<Message> add_size(const CaseFormat& format, const Case& test_case, InputSize& total);

}  // namespace judge

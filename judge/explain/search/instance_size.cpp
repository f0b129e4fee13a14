#include "explain/search/instance_size.hpp"

#include <algorithm>
#include <numeric>

#include "problem/input/validator.hpp"

namespace judge {

std::int64_t cells_in(const Case& test_case) {
  const std::vector<int>& lengths = test_case.row_lengths;
  const std::int64_t padding =
      lengths.empty()
          ? 0
          : std::ssize(test_case.grid) - std::reduce(lengths.begin(), lengths.end(), std::int64_t{0});
  return size_of(test_case).cells - padding;
}

std::int64_t cells_in(const Instance& instance) {
  std::int64_t cells = 0;
  for (const Case& test_case : instance.cases) cells += cells_in(test_case);
  return cells;
}

std::int64_t items_in(const Case& test_case) { return size_of(test_case).items; }

std::int64_t items_in(const Instance& instance) {
  std::int64_t items = 0;
  for (const Case& test_case : instance.cases) items += items_in(test_case);
  return items;
}

const Case& largest_case(const Instance& instance) {
  return *std::ranges::max_element(instance.cases, {},
                                   [](const Case& each) { return cells_in(each) + items_in(each); });
}

std::span<const Case> own_cases(const InputFormat& format, const Instance& instance) {
  std::span<const Case> cases = instance.cases;
  if (std::ssize(cases) > format.cases.count.low) return cases;
  while (cases.size() > 1 && cases.back() == cases[cases.size() - 2]) cases = cases.first(cases.size() - 1);
  return cases;
}

std::int64_t uncounted_cells(const InputFormat& format) {
  const GridFormat& grid = format.grid;
  const auto is_fixed = [](const Side& side) { return side.variable.empty() && !side.is_free(); };
  if (grid.dense || grid.sparse || !std::ranges::all_of(grid.sides, is_fixed)) return 0;
  return static_cast<std::int64_t>(grid.shape_for({}).cells()) - 1;
}

std::int64_t own_size(const InputFormat& format, const Instance& instance) {
  std::int64_t size = 0;
  for (const Case& test_case : own_cases(format, instance))
    size += cells_in(test_case) - uncounted_cells(format) + items_in(test_case);
  return size;
}

std::int64_t commands_in(const InputFormat& format, const Instance& instance) {
  std::int64_t commands = 0;
  for (const Case& test_case : own_cases(format, instance)) {
    for (std::size_t list = 0; list < format.lists.size(); ++list)
      commands += has_commands(format.lists[list]) ? std::ssize(test_case.lists[list]) : 0;
  }
  return commands;
}

bool is_choice(const ListFormat& list, std::size_t field) {
  constexpr std::int64_t most_choices = 8;
  const Variable& declared = list.fields[field];
  const auto uses_it = [&](const Range& extent) {
    return std::ranges::count(extent.low.variables(), declared.name) > 0 ||
           std::ranges::count(extent.high.variables(), declared.name) > 0;
  };
  return field != list.rising && declared.widest.size() <= most_choices &&
         !(list.place && std::ranges::any_of(list.place->extent, uses_it));
}

}  // namespace judge

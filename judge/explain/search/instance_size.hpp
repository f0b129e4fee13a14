// How large an input is.
#pragma once

#include <cstdint>
#include <span>

#include "problem/input/format.hpp"

namespace judge {

// Of all grids. The places past the end of a short row are not cells.
std::int64_t cells_in(const Case& test_case);
std::int64_t cells_in(const Instance& instance);
// Of all lists.
std::int64_t items_in(const Case& test_case);
std::int64_t items_in(const Instance& instance);

// The first case with the most cells and items. There must be one.
const Case& largest_case(const Instance& instance);

// If an input must have more cases than the search needs, its last case is repeated. These are the cases
// without those repeats.
std::span<const Case> own_cases(const InputFormat& format, const Instance& instance);
// A board that is never printed and has a fixed size counts as one cell. These are its other cells.
std::int64_t uncounted_cells(const InputFormat& format);
// The cells and items of the own cases, without the uncounted ones. That is how much a person has to read.
std::int64_t own_size(const InputFormat& format, const Instance& instance);

// A command is an item that has no place on the grid, such as a move in a simulation.
inline bool has_commands(const ListFormat& list) { return !list.place; }
std::int64_t commands_in(const InputFormat& format, const Instance& instance);
// Whether the field is one of a few equally simple values, such as a direction, and not an amount or a place.
bool is_choice(const ListFormat& list, std::size_t field);

}  // namespace judge

#pragma once

#include <array>
#include <string>

#include "families/random.hpp"
#include "problem/input/format.hpp"

namespace judge {

// The lengths that a test's grid may have, by axis.
struct SizeChoice {
  std::array<Interval, 3> sides;

  [[nodiscard]] std::int64_t most_cells() const { return sides[0].high * sides[1].high * sides[2].high; }
};

// The first axis whose length is the same variable as this one's.
std::size_t leading_axis(std::size_t axis, const GridFormat& format);

inline SizeChoice size_of_exactly(Shape shape) {
  return {{{{shape.rows, shape.rows}, {shape.cols, shape.cols}, {shape.layers, shape.layers}}}};
}

// Every size that the format allows.
SizeChoice any_size(const GridFormat& format);

// `min`, `max`, `row`, `column`, `any`, or sides joined by "x": each a number, an interval, `min` or `max`.
// One side alone is every side. Throws BadInput.
SizeChoice read_size(const Yaml& scalar, const GridFormat& format);

// "8x8", "5..10x1000".
std::string to_text(const SizeChoice& size, const GridFormat& format);

// Sides that use the same variable get the same length.
Shape draw_shape(const SizeChoice& size, const GridFormat& format, Random& random);
bool sides_agree(Shape shape, const GridFormat& format);

// The values of the sides' variables.
Values values_of(Shape shape, const GridFormat& format);

// Asks nearest_shape for a side that is as long as possible.
constexpr std::int64_t longest_side = INT32_MAX;

// The legal shape within `limits` that is nearest to this many rows and columns inside the border. If it must
// be smaller, the longest sides are shortened first. The default plan's tests depend on the exact result.
Shape nearest_shape(std::int64_t rows, std::int64_t cols, const SizeChoice& limits,
                    const InputFormat& format);
Shape largest_shape(const InputFormat& format);

}  // namespace judge

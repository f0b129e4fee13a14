#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "testset/plan/recipe.hpp"

namespace judge {

// The questions that generation asks of a problem's own programs, which may run in a sandbox.
struct Oracle {
  std::function<std::string(const Instance&)> answer;
  std::function<std::optional<Message>(const Instance&)> broken_promise;
};

// The integer part of the last number on the first line: 20 in "Problem 1: 20".
std::optional<std::int64_t> number_in(std::string_view answer);

// A valid instance, the same for the same seed. Each case is drawn again until it is valid and meets the
// recipe's `want`. Throws BadInput at `where`, with what was tried, if that takes too many draws.
Instance generate(const Recipe& recipe, const InputFormat& format, std::uint64_t seed, const Oracle& oracle,
                  const Location& where);

// The same, but it returns nothing if the problem's rules reject every draw.
std::optional<Instance> try_to_generate(const Recipe& recipe, const InputFormat& format, std::uint64_t seed,
                                        const Oracle& oracle);

// For a recipe that was not written for this problem. If the problem's rules reject every draw, the points
// are connected, and then the grids and lists are made smaller. Returns nothing if even the smallest are
// rejected.
std::optional<Instance> generate_leniently(Recipe recipe, const InputFormat& format, std::uint64_t seed,
                                           const Oracle& oracle);

// For a recipe of the default plan. If even `generate_leniently` gives nothing, a plain random case is used
// instead. Throws BadInput at `where` if the problem's rules reject that too.
Instance generate_default_test(const Recipe& own, const InputFormat& format, std::uint64_t seed,
                               const Oracle& oracle, const Location& where);

}  // namespace judge

// Makes a failing input smaller for as long as it still fails. Each pass offers a list of simpler inputs:
// with fewer cases, items, copies, rows or columns, with points moved, with lower variables and fields, with
// more neutral cells. The passes repeat until none makes progress. Every candidate is legal and strictly
// simpler, so shrinking ends.
#pragma once

#include <functional>
#include <optional>

#include "explain/search/sampler.hpp"

namespace judge {

// The candidate of that number, if there is one. Safe to call from several threads.
using Candidates = std::function<std::optional<Instance>(std::size_t)>;
// The lowest number below `count` whose candidate still fails.
using FirstFailing = std::function<std::optional<std::size_t>(std::size_t count, const Candidates&)>;

// Above this many cells and items, a pass tries only a few of its places, because such inputs usually fail
// because of their size.
constexpr std::int64_t small_input_size = 400;

Instance shrink(const InstanceEditor& editor, const Instance& failing, const FirstFailing& first_failing);

// For when `shrink` makes no more progress. Tries up to `tries` inputs that each have one line or item
// removed and other random changes, and returns the first that fails.
std::optional<Instance> shrink_randomly(const InstanceEditor& editor, const Sampler& sampler,
                                        const Instance& failing, std::size_t tries,
                                        const FirstFailing& first_failing);

}  // namespace judge

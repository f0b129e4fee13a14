// Searches for a test whose answer is as large or as small as the families can make it. The reference runs on
// a fixed number of candidates, so every machine finds the same test:
//
// 1. Each start is drawn on a small grid.
// 2. The best two are changed in one setting at a time, and keep each change that improves the answer.
// 3. Those two are drawn at full size, and the better one is the test.
//
// What this chooses for a released plan version never changes.
#pragma once

#include <cstdint>

#include "testset/generation/generator.hpp"

namespace judge {

// Only the draws at full size depend on `seed`, and `trial_oracle` is asked about all the others. Throws as
// generate_default_test does.
Instance find_extreme_answer(const AnswerSearch& search, AnswerGoal goal, const InputFormat& format,
                             std::uint64_t seed, const Oracle& trial_oracle, const Oracle& oracle,
                             const Location& where);

}  // namespace judge

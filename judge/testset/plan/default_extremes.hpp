// The rows that version 3 added to the default plan. They make what random grids almost never have: equal
// neighbours among many numbers, markers in one line, long rising paths and extreme answers.
#pragma once

#include <vector>

#include "testset/plan/default_rows.hpp"

namespace judge {

void add_rare_cases(const InputFormat& format, DefaultRows& rows);

// Two rows, which search for the largest and the smallest answer. `rows` must be empty, and `earlier` is the
// rest of the plan. There are none if the grid has nothing to vary.
std::vector<TestRow> answer_searches(const InputFormat& format, DefaultRows rows,
                                     const std::vector<TestRow>& earlier);

}  // namespace judge

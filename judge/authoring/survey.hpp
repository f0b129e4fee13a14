// One pass over all of a problem's tests: are they legal, what do they cover, and what are their hashes?
#pragma once

#include <cstdint>
#include <vector>

#include "authoring/finding.hpp"
#include "authoring/lock.hpp"
#include "sandbox/pool.hpp"
#include "testset/test_set.hpp"

namespace judge {

struct Survey {
  Lock lock;                        // without its catches
  std::vector<std::int64_t> cells;  // in the largest case of each test; for raw input, its bytes
};

// Throws as TestSet::load does.
Survey survey_tests(SlotPool& pool, TestSet& tests, Findings& findings);

}  // namespace judge

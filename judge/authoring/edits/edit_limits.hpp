// How much work the edits of one solution may take. Every limit is a count, so a busy host does the same
// work.
#pragma once

#include <cstddef>
#include <cstdint>

#include "testset/problem.hpp"

namespace judge {

struct EditLimits {
  std::size_t edits = 400;  // the likeliest are tried
  // An edit that changes nothing is run on every fresh input that reaches it, and these two limit that work.
  std::int64_t search_runs = 8000;
  std::size_t input_batches = 24;
  // A test on which the unedited solution takes more steps is not used in warm runs.
  std::int64_t traced_steps = 10'000'000;
  std::size_t confirmations = 8;  // each costs a compilation and a grading
  std::size_t shrinking_tries = 200;
};

EditLimits edit_limits_for(const Problem& problem, const Language& language);

}  // namespace judge

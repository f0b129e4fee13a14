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
  // About as many steps as take the time of one warm run that does nothing.
  std::int64_t steps_in_a_run = 100'000;
  std::size_t confirmations = 8;  // each costs a compilation and a grading
  std::size_t shrinking_tries = 200;

  // A test on which the unedited solution takes more steps is not used in warm runs.
  [[nodiscard]] std::int64_t traced_steps() const { return 100 * steps_in_a_run; }
};

EditLimits edit_limits_for(const Problem& problem, const Language& language);

}  // namespace judge

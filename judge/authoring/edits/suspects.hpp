// The first step in measuring tests with edits: warm runs find the edits that pass the spec's small tests,
// but fail a fresh input. Added tests play no part in it, so its cached result holds while tests are added.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "authoring/edits/edited_solution.hpp"
#include "authoring/edits/fresh_inputs.hpp"
#include "authoring/strength/test_statistics.hpp"

namespace judge {

struct SuspectEdit {
  std::size_t edit = 0;
  Test failed;
};

struct Suspects {
  std::size_t edits_tried = 0;
  std::vector<SuspectEdit> edits;  // the likeliest first
  std::string key;                 // in the cache
  std::string
      failed_without_edits;  // an input that shows the solution or the reference to be wrong, or empty
};

// With `fresh`, a cached result is replaced.
Suspects find_suspects(EditedSolution& solution, FreshInputs& inputs, const TestStatistics& statistics,
                       bool fresh);

}  // namespace judge

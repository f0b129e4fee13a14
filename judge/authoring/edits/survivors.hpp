// Measures a problem's tests with no wrong solution written (mutation testing). Each accepted solution gets
// the edits that `explain` tries as fixes, one at a time. Many of them change nothing that matters, so an
// edit is reported only if it passes every test and fails a legal input. Both are confirmed by an ordinary
// compilation and fresh runs. All limits are counts, so a busy host gives the same result.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "authoring/edits/edited_solution.hpp"
#include "authoring/edits/fresh_inputs.hpp"
#include "authoring/strength/test_statistics.hpp"

namespace judge {

struct SurvivingEdit {
  std::string solution;  // "accepted/file"
  int line = 0;          // the one to show, which is among `lines`
  std::vector<LineEdit> lines;
  Source source;  // with the edit
  Test failed;    // the unedited solution passes it
  Verdict verdict = Verdict::wa;
  std::string output;
};

struct EditStrength {
  std::size_t edits_tried = 0;
  std::vector<SurvivingEdit> survivors;  // for each solution, the likeliest first
  // The edits that seem to survive, but were over the limit on confirmations.
  std::size_t unconfirmed = 0;
  std::string failed_without_edits;  // as in Suspects
};

// The solution must pass every test. With `fresh`, cached results are replaced.
EditStrength measure_with_edits(EditedSolution& solution, const std::string& name, FreshInputs& inputs,
                                const TestStatistics& statistics, bool fresh);

}  // namespace judge

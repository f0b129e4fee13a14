// Searches for up to three edits that together pass every input, the likeliest first.
//
// Each edit is tried on one failing input. If it passes that, it is scored on a sample of the others. Every
// set of edits that has been tried may be extended by one more, and the better its score, the sooner.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "grading/verdict.hpp"

namespace judge {

constexpr std::size_t most_edits_in_fix = 3;

// Indices of edits, in the order in which they were found.
using EditSet = std::vector<std::size_t>;

struct TrialResult {
  Verdict verdict = Verdict::je;
  std::size_t output = 0;  // a hash

  bool operator==(const TrialResult&) const = default;
};

// What the search needs of a program. Input 0 is the counterexample, and the others get larger.
struct EditTrials {
  std::vector<int> costs;  // of each edit
  std::size_t inputs = 0;
  std::size_t sample_inputs = 0;  // how many of the first inputs the sample is drawn from
  std::size_t threads = 1;
  // Called from that many threads at once.
  std::function<TrialResult(const EditSet&, std::size_t input)> run;
  // For each edit, whether adding it can change that run.
  std::function<std::vector<bool>(const EditSet&, std::size_t input)> reached;
  std::function<bool(const EditSet&, std::size_t edit)> can_add;
  // Called for a set that passes every input. The search ends if it returns true.
  std::function<bool(const EditSet&)> accept;
  std::function<bool()> may_continue;
};

struct EditSearchResult {
  bool is_accepted = false;
  // Sets that fix some inputs and break none, the best first.
  std::vector<EditSet> partial;
  std::size_t runs = 0;
};

// The result depends only on the trials' results, and not on their timing.
EditSearchResult search_edits(const EditTrials& trials, std::size_t most_runs);

}  // namespace judge

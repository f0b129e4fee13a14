// Finds the lines of a solution at which it goes wrong on its counterexample.
#pragma once

#include <string>
#include <vector>

#include "explain/locations/location.hpp"
#include "explain/search/solution_runner.hpp"
#include "testset/judge_context.hpp"

namespace judge {

// The best comes first. A language with `checks` is built and run again with each in turn, until one finds a
// fault or the runner has no time left. A slow program is sampled even then, because it is the kind that uses
// up a budget. `needs_size` says that the failure was found to depend on the size of the input.
std::vector<FaultLocation> locate_faults(const JudgeContext& judge, SolutionRunner& runner,
                                         const ObservedRun& failure, bool needs_size);

// The line without its indentation, cut if it is very long. Empty if there is no such line.
std::string line_of(const Source& source, int line);

}  // namespace judge

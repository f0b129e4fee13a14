// What the field `problem` means when it filters a list of submissions. People also type titles there.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/listing/summary.hpp"
#include "service/site.hpp"

namespace judge {

struct FilteredProblem {
  std::optional<std::string> id;  // if the field is a name of one problem, or its whole title
  // Otherwise: why it names no problem, and the problems that it may mean.
  Message fault;
  std::vector<ProblemSummary> similar;
};

// With the field `contest`, it looks only among that contest's problems. Throws Refusal if the caller may not
// see those.
FilteredProblem filtered_problem(Site& site, const Caller& caller, const Fields& fields);

}  // namespace judge

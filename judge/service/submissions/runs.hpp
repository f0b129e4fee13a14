// Runs of a solution on the samples or on the user's own input. They are not graded.
#pragma once

#include "service/site.hpp"

namespace judge {

// The field `input`, or each of `inputs`, with the name that an error about it has. Throws BadInput.
std::vector<NamedFile> inputs_to_run(const Fields& fields);

UseCase start_run;
UseCase show_run;

}  // namespace judge

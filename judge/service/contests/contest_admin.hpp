// Creating and deleting a contest, and pinning its problems.
#pragma once

#include "service/site.hpp"

namespace judge {

// Takes the text of a contest `file`, or the same keys as fields.
UseCase create_contest;
UseCase delete_contest;
// Changes the version of a problem, and grades every submission to it again. Until then each is pending, so
// the standings never mix versions.
UseCase pin_problem;

}  // namespace judge

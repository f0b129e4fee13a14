// The similarity check of a homework, for the course's staff. It covers what its students have submitted to
// its problems since it opened, including late work, but not the sources that the caller may not read.
#pragma once

#include "service/site.hpp"

namespace judge {

// Of every problem, or of the one that the field `problem` names.
UseCase show_homework_similarity;
UseCase show_homework_pair;

}  // namespace judge

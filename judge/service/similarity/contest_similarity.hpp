// The similarity check of a contest, for its organisers. It covers the submissions of the teams, including
// disqualified ones, but not those of virtual participants or those made after the end.
#pragma once

#include "service/site.hpp"

namespace judge {

// Of every problem, or of the one that the field `problem` names.
UseCase show_contest_similarity;
UseCase show_contest_pair;

}  // namespace judge

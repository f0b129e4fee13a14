// The list of problems and the study tracks, with the caller's progress.
//
// A track names the method of its problems, as a tag does. So a problem that a running contest withholds is
// in no track, and is never the next problem.
#pragma once

#include "service/site.hpp"

namespace judge {

UseCase list_problems;
UseCase list_tracks;
UseCase show_track;
// In the track that the field `track` names, or else in all of them.
UseCase show_next_problem;

}  // namespace judge

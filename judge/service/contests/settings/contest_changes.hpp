// Changing a contest that exists.
#pragma once

#include "service/site.hpp"

namespace judge {

// What decides the results can be changed only before the start. A submission that has counted still counts
// afterwards, and one that is frozen stays frozen.
UseCase change_contest;
UseCase end_contest;
UseCase unfreeze_contest;

}  // namespace judge

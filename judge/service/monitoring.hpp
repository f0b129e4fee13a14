#pragma once

#include "service/site.hpp"

namespace judge {

// The backlog of each kind of job, and the workers that are alive.
UseCase show_queue;
// Throws unless the database answers.
UseCase check_health;

}  // namespace judge

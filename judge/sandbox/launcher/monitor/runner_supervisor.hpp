#pragma once

#include "sandbox/command.hpp"
#include "sandbox/launcher/guest.hpp"
#include "sandbox/launcher/request.hpp"

namespace judge {

// The same as `supervise`, for a guest that is a runner. It answers the judge itself while the runner is
// ready, and returns the answer to the last request.
Outcome supervise_runner(const Request& request, const Confinement& confinement);

}  // namespace judge

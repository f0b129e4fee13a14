#pragma once

#include <sys/types.h>

namespace judge {

// Decides one call that Filter::referrals has stopped, so that a runner's child can do only what a fresh
// solution can. A process may signal only itself. Only `forker` may fork, and nobody if it is 0. Returns
// whether a fork was allowed. Call it only when `listener` is readable.
bool decide_referred_call(int listener, pid_t forker);

}  // namespace judge

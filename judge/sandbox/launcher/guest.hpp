#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <string>
#include <vector>

#include "base/descriptor.hpp"
#include "sandbox/launcher/isolation/filter.hpp"
#include "sandbox/launcher/isolation/landlock.hpp"
#include "sandbox/launcher/request.hpp"

namespace judge {

// How the mechanisms differ, as far as the guest and its supervisor are concerned.
struct Confinement {
  std::string home;                   // the working folder, as the guest names it
  rlim_t other_tasks = 0;             // tasks that count against the guest's cap but are not its own
  bool leave_root = false;            // the supervisor is still root, and the guest must not be
  bool scratch_has_quota = false;     // otherwise the supervisor watches the folder's size
  Bytes largest_allocation;           // see host_bounds.hpp
  LandlockRules* landlock = nullptr;  // if any
  Filter* filter = nullptr;           // if any
  Filter* overrides = nullptr;        // always
  Filter* referrals = nullptr;        // for a runner that forks, if there is a `filter`
};

struct Guest {
  pid_t pid = -1;                      // also its process group, which it cannot leave
  Descriptor pidfd;                    // readable once all its threads have ended
  std::vector<Descriptor> proc_files;  // those that its Landlock rules name
  Descriptor referred_calls;           // see Filter::referrals
};

// The guest's ends of its pipes.
struct GuestPipes {
  int output = -1;    // standard output
  int log = -1;       // standard error
  int result = -1;    // descriptor 3, if the command has a result channel
  int requests = -1;  // descriptor 4, for a runner
  int replies = -1;   // descriptor 5, for a runner
};

// Returns once the guest's program is running.
Guest start_guest(const Request& request, const Confinement& confinement, GuestPipes pipes);

}  // namespace judge

#pragma once

#include <linux/filter.h>

#include <array>
#include <csignal>
#include <vector>

#include "base/descriptor.hpp"
#include "sandbox/command.hpp"

namespace judge {

// The supervisor assumes that SIGKILL and SIGTERM come from outside the judge, and SIGSYS from a filter. So a
// guest cannot send them to itself.
constexpr std::array reserved_signals{SIGKILL, SIGTERM, SIGSYS};

// A system call filter, compiled once.
class Filter {
 public:
  // The calls that a guest may make. Any other fails with ENOSYS rather than killing the guest, because
  // runtimes probe for optional calls.
  //
  // The list is the same with and without namespaces, so it allows nothing that reaches another process of
  // the same user, and nothing that changes a file in a way that Landlock does not govern.
  //
  // For a runner that forks, it allows the calls of `referrals`, so it must not be loaded without that.
  static Filter allow_list(Profile profile, bool ignores_unlink, bool is_forking_runner);

  // Makes each call that starts a process or sends a signal wait for the supervisor's decision. A filter
  // cannot tell a runner from its child, nor know the child's process id.
  static Filter referrals();

  // Changes a few calls, so that how a run ends depends on the program and not on the host. It confines
  // nothing, and is used without a sandbox too. A request for more memory than `allocation`, unless that is
  // 0, ends the guest with SIGSYS.
  static Filter overrides(Bytes allocation);

  // Confines the calling process permanently.
  void load();
  // The same for `referrals`. The calls are received from the result, and fail once it is closed.
  Descriptor load_with_listener();

 private:
  explicit Filter(std::vector<sock_filter> program);
  long load_with(unsigned flags);

  std::vector<sock_filter> program_;
  std::vector<std::size_t> own_pid_at_;  // instructions that compare with the guest's process id
};

}  // namespace judge

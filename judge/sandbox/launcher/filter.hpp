#pragma once

#include <linux/filter.h>

#include <vector>

#include "sandbox/command.hpp"

namespace judge {

// The system calls that a guest may make, compiled once. Any other fails with ENOSYS rather than killing the
// guest, because runtimes probe for calls that they can do without.
//
// The list is the same with and without namespaces, so it allows nothing that reaches another process of the
// same user, and nothing that changes a file in a way that Landlock does not govern.
class Filter {
 public:
  explicit Filter(Profile profile);

  // Confines the calling process for good.
  void load();

 private:
  std::vector<sock_filter> program_;
  std::vector<std::size_t> own_pid_at_;  // instructions that compare with the guest's process id
};

}  // namespace judge

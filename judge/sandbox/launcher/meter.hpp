#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/units.hpp"

namespace judge {

struct Usage {
  Duration cpu{};
  Bytes memory;
  std::int64_t tasks = 0;
};

// Measures everything that descends from the calling process, through /proc.
class Meter {
 public:
  // `may_fork` says whether there can be more than the one process.
  Meter(int guest, bool may_fork);

  // What is in use now. Processor time includes children that have ended.
  Usage sample();

  // The longest that any one thread has been ready to run, with no core to run on, since the last call. A sum
  // would let threads earn time by waiting for each other. A thread takes its figure with it when it ends, so
  // call this now and then, and not only at the end.
  Duration further_waiting();

  // Whether any of its threads is running or is ready to.
  [[nodiscard]] bool any_runnable() const;

 private:
  void find_processes();

  bool may_fork_;
  std::vector<int> processes_;
  std::map<std::string, std::int64_t> waited_ns_;  // by thread
};

}  // namespace judge

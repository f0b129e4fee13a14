#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/units.hpp"

namespace judge {

// Between two samples a program can touch about 10 MiB. The kernel's own peak is checked at the end as well.
constexpr Duration sample_interval = std::chrono::milliseconds(5);
constexpr int samples_per_slow_check = 10;

struct Usage {
  Duration cpu{};
  Bytes memory;
  Bytes address_space;  // the most that one process has mapped, used or not
  std::int64_t tasks = 0;
};

// Measures everything that descends from the calling process, through /proc.
class Meter {
 public:
  // `may_fork` says whether there can be more than the one process.
  Meter(int guest, bool may_fork);

  // What is in use now. Processor time includes children that have ended.
  Usage sample();

  // The processor time of the processes that the last sample found and that still exist. It is exact, where
  // a sample counts in ticks of 10 ms.
  [[nodiscard]] Duration exact_cpu() const;

  // Those that the last sample found, or else the guest.
  [[nodiscard]] const std::vector<int>& processes() const { return processes_; }
  // Forgets all but the guest.
  void forget_children() { processes_ = {guest_}; }

  // The longest that any one thread has been ready to run, with no core to run on, since the last call. A sum
  // would let threads earn time by waiting for each other. A thread's figure is lost when the thread ends, so
  // call this regularly.
  Duration new_run_queue_wait();

  // Whether none of its threads is running, is ready to, or is waiting for the disk.
  [[nodiscard]] bool is_asleep() const;

  // Whether a thread is blocked on a pipe, or in a call that may be watching one. True where the kernel does
  // not say.
  [[nodiscard]] bool may_be_waiting_on_pipe() const;

 private:
  void find_processes();
  [[nodiscard]] std::vector<std::string> threads() const;

  int guest_;
  bool may_fork_;
  std::vector<int> processes_;
  std::map<std::string, std::int64_t> waited_ns_;  // by thread
};

}  // namespace judge

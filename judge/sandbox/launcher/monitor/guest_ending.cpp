#include "sandbox/launcher/monitor/guest_ending.hpp"

#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "base/descriptor.hpp"

namespace judge {
namespace {

Duration duration_of(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

}  // namespace

int end_all_processes(pid_t guest, Outcome& outcome) {
  // The guest is not yet reaped, so its process group cannot be anyone else's.
  kill(-guest, SIGKILL);
  int guest_status = 0;
  Duration cpu{};
  while (true) {
    int status = 0;
    rusage usage{};
    const pid_t pid = uninterrupted([&] { return wait4(-guest, &status, __WALL, &usage); });
    if (pid == -1) break;
    if (pid == guest) guest_status = status;
    cpu += duration_of(usage.ru_utime) + duration_of(usage.ru_stime);
    outcome.memory = std::max(outcome.memory, kibibytes(usage.ru_maxrss));
  }
  outcome.cpu = std::max(outcome.cpu, cpu);
  return guest_status;
}

// A guest cannot send itself the first three of these signals; see `reserved_signals`.
Ending ending_in(int status, const Limits& limits) {
  if (!WIFSIGNALED(status)) return Ending::exited;
  switch (WTERMSIG(status)) {
    case SIGKILL:
    case SIGTERM: return Ending::killed;
    case SIGSYS: return limits.allocation.count > 0 ? Ending::allocation_limit : Ending::signalled;
    case SIGXFSZ: return Ending::output_limit;
    default: return Ending::signalled;
  }
}

int code_in(int status) { return WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status); }

}  // namespace judge

#include "sandbox/launcher/isolation/referred_calls.hpp"

#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "sandbox/launcher/isolation/filter.hpp"

namespace judge {
namespace {

// The error for a call of kill or tgkill, or 0. Its arguments are numbers in registers, which the caller
// cannot change after they are checked.
int error_for_signal(const seccomp_notif& call) {
  const auto target = static_cast<pid_t>(call.data.args[0]);
  const auto signal = static_cast<int>(call.data.args[call.data.nr == SYS_kill ? 1 : 2]);
  // Signal 0 is not sent. It only finds out whether the calling thread belongs to the target.
  if (tgkill(target, static_cast<pid_t>(call.pid), 0) != 0) return ENOSYS;
  return std::ranges::count(reserved_signals, signal) > 0 ? EPERM : 0;
}

}  // namespace

bool decide_referred_call(int listener, pid_t forker) {
  seccomp_notif call{};
  if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return false;  // the caller was interrupted
  const bool is_signal = call.data.nr == SYS_kill || call.data.nr == SYS_tgkill;
  const bool may_fork = forker != 0 && static_cast<pid_t>(call.pid) == forker;
  const int error = is_signal ? error_for_signal(call) : may_fork ? 0 : ENOSYS;
  seccomp_notif_resp decision{};
  decision.id = call.id;
  decision.error = -error;
  if (error == 0) decision.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  return ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &decision) == 0 && error == 0 && !is_signal;
}

}  // namespace judge

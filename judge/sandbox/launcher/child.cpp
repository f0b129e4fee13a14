#include "sandbox/launcher/child.hpp"

#include <sched.h>
#include <sys/wait.h>

#include <csignal>
#include <exception>

#include "base/descriptor.hpp"

namespace judge {

pid_t run_in_child(const char* step, int flags, ChildStack& stack, const std::function<void()>& body,
                   int* pidfd) {
  struct Call {
    const std::function<void()>& body;
    std::exception_ptr failure;
  } call{body, nullptr};

  const auto enter = [](void* argument) {
    auto& [work, failure] = *static_cast<Call*>(argument);
    try {
      work();
    } catch (...) {
      failure = std::current_exception();
    }
    return 0;
  };
  const pid_t pid =
      checked(step, clone(enter, stack.bytes.end(), flags | CLONE_VM | CLONE_VFORK | SIGCHLD, &call, pidfd));
  if (call.failure) {
    waitpid(pid, nullptr, 0);
    if (pidfd != nullptr) close(*pidfd);
    std::rethrow_exception(call.failure);
  }
  return pid;
}

}  // namespace judge

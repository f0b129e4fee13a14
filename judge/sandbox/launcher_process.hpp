#pragma once

#include <memory>
#include <span>
#include <stop_token>

#include "base/files/files.hpp"
#include "sandbox/protocol.hpp"

namespace judge {

// The judge's handle on one launcher. Whatever goes wrong is thrown as std::runtime_error, with the step that
// failed; the launcher cannot be used after that.
class LauncherProcess {
 public:
  LauncherProcess(const Path& program, const Setup& setup);
  // Closes the socket, which makes the launcher end its guest and itself, and waits for that.
  ~LauncherProcess();
  LauncherProcess(const LauncherProcess&) = delete;
  LauncherProcess& operator=(const LauncherProcess&) = delete;

  // The launcher has its own copies of the descriptors once this returns.
  void start(const Command& command, std::span<const int> descriptors);
  // Only while the last outcome says that a runner is ready.
  void start(const RunnerRequest& request);
  Outcome finish(const std::stop_token& cancel);

 private:
  Outcome receive_outcome();

  struct Child;
  std::unique_ptr<Child> child_;
  Descriptor socket_;
};

}  // namespace judge

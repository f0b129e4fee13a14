// The sandboxes of warm runs, while no run uses them. Each holds memory, so a pool keeps only a few.
#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <mutex>

#include "base/descriptor.hpp"
#include "sandbox/launcher_process.hpp"
#include "sandbox/memory_file.hpp"
#include "sandbox/sandbox.hpp"

namespace judge {

class WarmProgram;

// A launcher for runners, and the files of their input and output. Destroying it ends its runner.
struct RunnerSandbox {
  std::unique_ptr<LauncherProcess> launcher;
  RefilledInput input;
  Descriptor output = empty_memory_file();
  const WarmProgram* owner = nullptr;  // whose runner is ready in it, if any
  Duration charged{};                  // how much of that runner's time has been counted as work

  // Throws std::runtime_error.
  void end_runner();
};

// Safe to use from several threads.
class IdleRunners {
 public:
  IdleRunners(SandboxConfig config, std::size_t slots);

  // One whose runner is ready for `owner`, or else one with no runner. Throws std::runtime_error.
  std::unique_ptr<RunnerSandbox> take(const WarmProgram* owner);
  // If that makes too many, the one that was used longest ago is destroyed.
  void put_back(std::unique_ptr<RunnerSandbox> sandbox);
  // Their launchers are kept, since starting one takes longer than starting most runners.
  void end_runners_of(const WarmProgram* owner);

 private:
  // Null if there is none.
  std::unique_ptr<RunnerSandbox> remove_one_of(const WarmProgram* owner);

  SandboxConfig config_;
  std::size_t capacity_;
  std::mutex mutex_;
  std::list<std::unique_ptr<RunnerSandbox>> idle_;  // the most recently used first
};

}  // namespace judge

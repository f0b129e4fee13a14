// Runs one program many times through its runner, a guest that stays alive between runs.
//
//   judge ── socket ── supervisor ── pipes ── runner ── (child)
//
// The runner has a sandbox of its own, apart from the pool's slots. It is as untrusted as the program, so
// only its supervisor talks to it (see launcher/monitor/runner_supervisor.cpp), and a result may be wrong.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>

#include "sandbox/pool.hpp"
#include "sandbox/sandbox.hpp"

namespace judge {

struct RunnerSandbox;

// Safe to use from several threads. Each run at the same time has its own runner.
class WarmProgram {
 public:
  // `runner` is the command that starts a runner. Its limits on time are ignored.
  WarmProgram(const SlotPool& pool, Command runner);
  ~WarmProgram();
  WarmProgram(const WarmProgram&) = delete;
  WarmProgram& operator=(const WarmProgram&) = delete;

  // The caller holds `slot`, which stands for the core that the run uses and is charged its work. Nothing if
  // there was no usable warm run, for whatever reason; the caller then makes a fresh one. Throws Cancelled as
  // Sandbox::run does.
  std::optional<Run> run(Sandbox& slot, const RunnerRequest& request, std::string_view input,
                         const std::stop_token& cancel);

 private:
  Run run_in(RunnerSandbox& sandbox, Sandbox& slot, const RunnerRequest& request, std::string_view input,
             const std::stop_token& cancel) const;

  std::shared_ptr<IdleRunners> idle_;
  Command runner_;
  std::atomic<bool> is_usable_ = true;
};

}  // namespace judge

#include "sandbox/idle_runners.hpp"

#include <algorithm>
#include <stdexcept>

#include <spdlog/spdlog.h>

namespace judge {
namespace {

// Each job on a slot alternates between a few programs: the solution, its edited form and the reference.
constexpr std::size_t idle_runners_per_slot = 4;

}  // namespace

void RunnerSandbox::end_runner() {
  launcher->start(RunnerRequest{.ends_runner = true});
  launcher->finish({});
  owner = nullptr;
}

IdleRunners::IdleRunners(SandboxConfig config, std::size_t slots)
    : config_(std::move(config)), capacity_(slots * idle_runners_per_slot) {}

std::unique_ptr<RunnerSandbox> IdleRunners::remove_one_of(const WarmProgram* owner) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(idle_, owner, &RunnerSandbox::owner);
  if (found == idle_.end()) return nullptr;
  std::unique_ptr<RunnerSandbox> sandbox = std::move(*found);
  idle_.erase(found);
  return sandbox;
}

std::unique_ptr<RunnerSandbox> IdleRunners::take(const WarmProgram* owner) {
  if (auto ready = remove_one_of(owner)) return ready;
  if (auto empty = remove_one_of(nullptr)) return empty;
  auto sandbox = std::make_unique<RunnerSandbox>();
  sandbox->launcher = start_launcher(config_);
  return sandbox;
}

void IdleRunners::put_back(std::unique_ptr<RunnerSandbox> sandbox) {
  std::unique_ptr<RunnerSandbox> oldest;  // destroyed after the lock is released, since that waits
  const std::scoped_lock lock(mutex_);
  idle_.push_front(std::move(sandbox));
  if (idle_.size() <= capacity_) return;
  oldest = std::move(idle_.back());
  idle_.pop_back();
}

void IdleRunners::end_runners_of(const WarmProgram* owner) {
  while (std::unique_ptr<RunnerSandbox> sandbox = remove_one_of(owner)) {
    try {
      sandbox->end_runner();
      put_back(std::move(sandbox));
    } catch (const std::runtime_error& fault) {
      spdlog::debug("ending a runner: {}", fault.what());
    }
  }
}

}  // namespace judge

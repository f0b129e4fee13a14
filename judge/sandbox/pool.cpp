#include "sandbox/pool.hpp"

#include <spdlog/spdlog.h>

#include "base/error.hpp"

namespace judge {

SlotPool::SlotPool(SandboxConfig config, std::optional<Mechanism> mechanism, std::size_t size) {
  std::vector<Diagnostic> refusals;
  for (const Mechanism candidate :
       mechanism ? std::vector{*mechanism} : std::vector{Mechanism::namespaces, Mechanism::landlock}) {
    config.mechanism = mechanism_ = candidate;
    try {
      auto first = std::make_unique<Sandbox>(config);
      first->probe();
      sandboxes_.push_back(std::move(first));
      break;
    } catch (const JudgeFailure& failure) {
      refusals.push_back({{std::string(name_of(candidate))}, failure.diagnostics().front().what});
    }
  }
  if (sandboxes_.empty()) {
    refusals.insert(refusals.begin(), {{}, message("sandbox.unavailable")});
    throw JudgeFailure(std::move(refusals));
  }
  spdlog::debug("sandbox: {}, {} slots", name_of(mechanism_), size);
  while (sandboxes_.size() < size) sandboxes_.push_back(std::make_unique<Sandbox>(config));
  // The last is taken first, and the first has its launcher running already.
  for (const auto& sandbox : sandboxes_) free_.insert(free_.begin(), sandbox.get());
}

SlotPool::Slot SlotPool::take() {
  std::unique_lock lock(mutex_);
  const std::uint64_t ticket = next_ticket_++;
  changed_.wait(lock, [&] { return ticket == now_serving_ && !free_.empty(); });
  ++now_serving_;
  Sandbox* sandbox = free_.back();
  free_.pop_back();
  changed_.notify_all();
  return Slot(sandbox, [this](Sandbox* returned) {
    const std::scoped_lock guard(mutex_);
    free_.push_back(returned);
    changed_.notify_all();
  });
}

}  // namespace judge

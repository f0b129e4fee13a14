#include "sandbox/pool.hpp"

#include <condition_variable>
#include <mutex>
#include <vector>

#include <spdlog/spdlog.h>

#include "base/error.hpp"

namespace judge {

struct SlotPool::Shared {
  struct Line {
    std::uint64_t next_ticket = 0;
    std::uint64_t now_serving = 0;
  };
  std::vector<std::unique_ptr<Sandbox>> sandboxes;
  std::mutex mutex;
  std::condition_variable changed;
  std::vector<Sandbox*> free;
  Line urgent;
  Line patient;
};

SlotPool::SlotPool(SandboxConfig config, std::optional<Mechanism> mechanism, std::size_t size)
    : shared_(std::make_shared<Shared>()) {
  std::vector<Diagnostic> refusals;
  for (const Mechanism candidate :
       mechanism ? std::vector{*mechanism} : std::vector{Mechanism::namespaces, Mechanism::landlock}) {
    config.mechanism = mechanism_ = candidate;
    try {
      auto first = std::make_unique<Sandbox>(config);
      first->probe();
      shared_->sandboxes.push_back(std::move(first));
      break;
    } catch (const JudgeFailure& failure) {
      refusals.push_back({{std::string(name_of(candidate))}, failure.diagnostics().front().what});
    }
  }
  if (shared_->sandboxes.empty()) {
    refusals.insert(refusals.begin(), {{}, message("sandbox.unavailable")});
    throw JudgeFailure(std::move(refusals));
  }
  spdlog::debug("sandbox: {}, {} slots", name_of(mechanism_), size);
  while (shared_->sandboxes.size() < size) shared_->sandboxes.push_back(std::make_unique<Sandbox>(config));
  // The last is taken first, and the first has its launcher running already.
  for (const auto& sandbox : shared_->sandboxes) shared_->free.insert(shared_->free.begin(), sandbox.get());
}

SlotPool SlotPool::in_background() const {
  SlotPool view = *this;
  view.background_ = true;
  return view;
}

std::size_t SlotPool::size() const { return shared_->sandboxes.size(); }

SlotPool::Slot SlotPool::take() {
  Shared& shared = *shared_;
  Shared::Line& line = background_ ? shared.patient : shared.urgent;
  std::unique_lock lock(shared.mutex);
  const std::uint64_t ticket = line.next_ticket++;
  shared.changed.wait(lock, [&] {
    const bool must_yield = background_ && shared.urgent.next_ticket != shared.urgent.now_serving;
    return ticket == line.now_serving && !shared.free.empty() && !must_yield;
  });
  ++line.now_serving;
  Sandbox* sandbox = shared.free.back();
  shared.free.pop_back();
  shared.changed.notify_all();
  return Slot(sandbox, [&shared](Sandbox* returned) {
    const std::scoped_lock guard(shared.mutex);
    shared.free.push_back(returned);
    shared.changed.notify_all();
  });
}

}  // namespace judge

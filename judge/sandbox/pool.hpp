#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "sandbox/sandbox.hpp"

namespace judge {

// A sandbox for each core that may be busy. Every compilation, generation and run holds one.
//
// Take the slot before any lock, and never wait for a second slot while holding one: then nothing deadlocks.
class SlotPool {
 public:
  // Gives its sandbox back when it dies.
  using Slot = std::unique_ptr<Sandbox, std::function<void(Sandbox*)>>;

  // Uses `mechanism`, or else the strongest that really works on this host. Throws JudgeFailure, with how to
  // mend the host, if that one does not work or none does; running unconfined is never a fallback.
  SlotPool(SandboxConfig config, std::optional<Mechanism> mechanism, std::size_t size);

  // Waits for a free slot. Those who wait are served in order.
  Slot take();

  [[nodiscard]] std::size_t size() const { return sandboxes_.size(); }
  [[nodiscard]] Mechanism mechanism() const { return mechanism_; }

 private:
  Mechanism mechanism_ = Mechanism::namespaces;
  std::vector<std::unique_ptr<Sandbox>> sandboxes_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Sandbox*> free_;
  std::uint64_t next_ticket_ = 0;
  std::uint64_t now_serving_ = 0;
};

}  // namespace judge

#pragma once

#include <functional>
#include <memory>
#include <optional>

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

  // The same slots, for work that can wait: it gets one only while nobody else wants it.
  [[nodiscard]] SlotPool in_background() const;

  // Waits for a free slot. Those who wait are served in order.
  Slot take();

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Mechanism mechanism() const { return mechanism_; }

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
  Mechanism mechanism_ = Mechanism::namespaces;
  bool background_ = false;
};

}  // namespace judge

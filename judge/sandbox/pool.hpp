#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

#include "sandbox/cancelled.hpp"
#include "sandbox/fair_shares.hpp"
#include "sandbox/sandbox.hpp"

namespace judge {

class IdleRunners;

// A sandbox for each core that may be busy. Every compilation, generation and run holds one.
//
// Take the slot before any lock, and never wait for a second slot while holding one: then nothing deadlocks.
class SlotPool {
 public:
  // Returns its sandbox to the pool when it is destroyed.
  using Slot = std::unique_ptr<Sandbox, std::function<void(Sandbox*)>>;

  // Uses `mechanism`, or else the strongest that really works on this host. Throws JudgeFailure, with how to
  // fix the host, if that one does not work or none does; running unconfined is never a fallback.
  SlotPool(SandboxConfig config, std::optional<Mechanism> mechanism, std::size_t size);

  // The same slots, for one job. Kinds of work share them as FairShares says, and within a kind the job that
  // holds fewest goes first. A Run takes a second slot only while most are free, since a program that sleeps
  // would otherwise keep other learners waiting.
  [[nodiscard]] SlotPool for_job(Priority priority, std::stop_token cancel = {}) const;
  // The same slots, for work that can wait: it gets one only while nobody else wants it.
  [[nodiscard]] SlotPool in_background() const { return for_job(Priority::idle); }

  // Waits for a free slot. Throws Cancelled once the job's `cancel` is requested.
  Slot take();

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Mechanism mechanism() const { return mechanism_; }
  [[nodiscard]] const std::shared_ptr<IdleRunners>& idle_runners() const { return idle_runners_; }

 private:
  struct Job;
  class Shared;
  std::shared_ptr<Shared> shared_;
  std::shared_ptr<Job> job_;
  std::shared_ptr<IdleRunners> idle_runners_;
  Mechanism mechanism_ = Mechanism::namespaces;
};

}  // namespace judge

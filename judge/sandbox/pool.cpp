#include "sandbox/pool.hpp"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <map>
#include <mutex>
#include <vector>

#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "sandbox/idle_runners.hpp"

namespace judge {

// `held` is guarded by the pool's mutex.
struct SlotPool::Job {
  Priority priority = Priority::grading;
  std::stop_token cancel;
  std::size_t held = 0;
};

class SlotPool::Shared {
 public:
  explicit Shared(std::vector<std::unique_ptr<Sandbox>> sandboxes) : sandboxes_(std::move(sandboxes)) {
    // The last is taken first, and the first has its launcher running already.
    for (const auto& sandbox : sandboxes_) free_.insert(free_.begin(), sandbox.get());
  }

  [[nodiscard]] std::size_t size() const { return sandboxes_.size(); }

  // Null if the job is cancelled first.
  Sandbox* take(Job& job) {
    Waiter waiter{job};
    std::unique_lock lock(mutex_);
    update_time();
    shares_.request(job.priority);
    waiters_.push_back(&waiter);
    grant_free_slots();
    while (waiter.sandbox == nullptr && !job.cancel.stop_requested()) {
      if (const auto moment = std::exchange(waiter.look_again, std::nullopt)) {
        waiter.woken.wait_until(lock, job.cancel, *moment, [&] { return waiter.sandbox != nullptr; });
        grant_free_slots();
      } else {
        waiter.woken.wait(lock, job.cancel, [&] { return waiter.sandbox != nullptr || waiter.look_again; });
      }
    }
    if (waiter.sandbox != nullptr) return waiter.sandbox;
    update_time();
    shares_.release(job.priority, false);
    waiters_.remove(&waiter);
    grant_free_slots();
    return nullptr;
  }

  void release(Job& job, Sandbox* sandbox) {
    const std::scoped_lock lock(mutex_);
    const FairShares::Time now = update_time();
    --job.held;
    if (expected_.insert_or_assign(job.priority, now + gap_between_runs).second)
      shares_.request(job.priority);
    shares_.release(job.priority, true);
    free_.push_back(sandbox);
    grant_free_slots();
  }

 private:
  // A job releases its slot after each run and requests one again at once. The slot is reserved for it this
  // long. Otherwise two kinds of work on one slot would alternate, whatever their weights.
  static constexpr std::chrono::milliseconds gap_between_runs{5};

  struct Waiter {
    Job& job;
    Sandbox* sandbox = nullptr;
    std::optional<FairShares::Time> look_again;
    std::condition_variable_any woken;
  };

  FairShares::Time update_time() {
    const FairShares::Time now = std::chrono::steady_clock::now();
    shares_.advance_to(now);
    std::erase_if(expected_, [&](const auto& entry) {
      if (entry.second <= now) shares_.release(entry.first, false);
      return entry.second <= now;
    });
    shares_.advance_to(now);
    return now;
  }

  // Among equal requests, the one that has waited longest.
  [[nodiscard]] Waiter* next_waiter() const {
    const auto rank = [&](const Waiter* each) {
      return std::pair(shares_.rank_of(each->job.priority), each->job.held);
    };
    Waiter* next = nullptr;
    for (Waiter* each : waiters_) {
      if (each->job.priority == Priority::run && each->job.held > 0 && free_.size() * 2 <= size()) continue;
      if (next == nullptr || rank(each) < rank(next)) next = each;
    }
    return next;
  }

  void grant_free_slots() {
    const FairShares::Time now = update_time();
    for (Waiter* next = nullptr; !free_.empty() && (next = next_waiter()) != nullptr;) {
      Job& job = next->job;
      const auto kept = std::ranges::count_if(expected_, [&](const auto& entry) {
        return shares_.rank_of(entry.first) < shares_.rank_of(job.priority);
      });
      next->woken.notify_one();
      if (std::ssize(free_) <= kept) {
        next->look_again = now + gap_between_runs;
        return;
      }
      ++job.held;
      shares_.grant(job.priority);
      next->sandbox = free_.back();
      free_.pop_back();
      waiters_.remove(next);
    }
  }

  std::vector<std::unique_ptr<Sandbox>> sandboxes_;
  std::mutex mutex_;
  std::vector<Sandbox*> free_;
  std::list<Waiter*> waiters_;
  FairShares shares_;
  std::map<Priority, FairShares::Time>
      expected_;  // the kinds that have just given a slot back, and until when
};

SlotPool::SlotPool(SandboxConfig config, std::optional<Mechanism> mechanism, std::size_t size)
    : job_(std::make_shared<Job>()) {
  std::vector<std::unique_ptr<Sandbox>> sandboxes;
  std::vector<Diagnostic> refusals;
  for (const Mechanism candidate :
       mechanism ? std::vector{*mechanism} : std::vector{Mechanism::namespaces, Mechanism::landlock}) {
    config.mechanism = mechanism_ = candidate;
    try {
      auto first = std::make_unique<Sandbox>(config);
      first->probe();
      sandboxes.push_back(std::move(first));
      break;
    } catch (const JudgeFailure& failure) {
      refusals.push_back({{std::string(name_of(candidate))}, failure.diagnostics().front().what});
    }
  }
  if (sandboxes.empty()) {
    refusals.insert(refusals.begin(), {{}, message("sandbox.unavailable")});
    throw JudgeFailure(std::move(refusals));
  }
  spdlog::debug("sandbox: {}, {} slots", name_of(mechanism_), size);
  while (sandboxes.size() < size) sandboxes.push_back(std::make_unique<Sandbox>(config));
  shared_ = std::make_shared<Shared>(std::move(sandboxes));
  idle_runners_ = std::make_shared<IdleRunners>(std::move(config), size);
}

SlotPool SlotPool::for_job(Priority priority, std::stop_token cancel) const {
  SlotPool view = *this;
  view.job_ = std::make_shared<Job>(Job{priority, std::move(cancel)});
  return view;
}

std::size_t SlotPool::size() const { return shared_->size(); }

SlotPool::Slot SlotPool::take() {
  Sandbox* sandbox = job_->cancel.stop_requested() ? nullptr : shared_->take(*job_);
  if (sandbox == nullptr) throw Cancelled();
  sandbox->cancel_on(job_->cancel);
  return Slot(sandbox,
              [shared = shared_.get(), job = job_](Sandbox* returned) { shared->release(*job, returned); });
}

}  // namespace judge

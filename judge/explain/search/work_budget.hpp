// An amount of work that an explanation may do. Work is processor time, so a busy host makes an explanation
// take longer but does not change it.
#pragma once

#include <atomic>
#include <stop_token>

#include "base/units.hpp"
#include "sandbox/pool.hpp"

namespace judge {

// Safe to use from several threads. It only tells whether more work may start: a run that has started is
// finished and charged, even if that exceeds the budget.
class WorkBudget {
 public:
  // Charges the processor time that this thread uses while it exists. Do not nest it with `take`.
  class OwnWork {
   public:
    explicit OwnWork(WorkBudget& budget);
    ~OwnWork();
    OwnWork(const OwnWork&) = delete;
    OwnWork& operator=(const OwnWork&) = delete;

   private:
    WorkBudget& budget_;
    Duration start_;
  };

  // Nothing is left once `stop` is requested.
  explicit WorkBudget(Duration amount, std::stop_token stop = {});
  // A part of `whole`, which must outlive it. What is charged to a part is also charged to the whole, and a
  // part never has more left than the whole.
  WorkBudget(WorkBudget& whole, Duration amount);

  // A slot of the pool. When it is released, the budget is charged for all that ran in it (see
  // Sandbox::work), and for this thread's own processor time. The same thread must release it.
  SlotPool::Slot take(SlotPool& pool);
  void charge(Duration work);

  [[nodiscard]] Duration spent() const { return Duration(spent_.load()); }
  [[nodiscard]] Duration left() const;
  [[nodiscard]] bool has_left() const { return left() > Duration::zero(); }
  // Pass it to every run, so that a stop ends the run at once.
  [[nodiscard]] const std::stop_token& stop() const { return stop_; }

 private:
  WorkBudget* whole_ = nullptr;
  Duration amount_;
  std::stop_token stop_;
  std::atomic<Duration::rep> spent_ = 0;
};

// A step that may use only so much of a budget, counted from now.
class WorkPhase {
 public:
  WorkPhase(const WorkBudget& budget, Duration work) : budget_(budget), end_(budget.spent() + work) {}

  [[nodiscard]] bool is_over() const { return budget_.spent() > end_; }

 private:
  const WorkBudget& budget_;
  Duration end_;
};

}  // namespace judge

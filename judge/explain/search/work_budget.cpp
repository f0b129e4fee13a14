#include "explain/search/work_budget.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <utility>

namespace judge {
namespace {

Duration processor_time_of_thread() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec / 1000);
}

}  // namespace

WorkBudget::OwnWork::OwnWork(WorkBudget& budget) : budget_(budget), start_(processor_time_of_thread()) {}

WorkBudget::OwnWork::~OwnWork() { budget_.charge(processor_time_of_thread() - start_); }

WorkBudget::WorkBudget(Duration amount, std::stop_token stop) : amount_(amount), stop_(std::move(stop)) {}

WorkBudget::WorkBudget(WorkBudget& whole, Duration amount)
    : whole_(&whole), amount_(amount), stop_(whole.stop_) {}

SlotPool::Slot WorkBudget::take(SlotPool& pool) {
  SlotPool::Slot slot = pool.take();
  const Duration start = slot->work() + processor_time_of_thread();
  auto charge_and_release = [this, start, release = slot.get_deleter()](Sandbox* sandbox) {
    charge(sandbox->work() + processor_time_of_thread() - start);
    release(sandbox);
  };
  return {slot.release(), std::move(charge_and_release)};
}

void WorkBudget::charge(Duration work) {
  for (WorkBudget* each = this; each != nullptr; each = each->whole_) each->spent_ += work.count();
}

Duration WorkBudget::left() const {
  if (stop_.stop_requested()) return {};
  const Duration own = std::max(amount_ - spent(), Duration::zero());
  return whole_ == nullptr ? own : std::min(own, whole_->left());
}

}  // namespace judge

#include "service/jobs/viewed_problems.hpp"

namespace judge {

void ViewedProblems::add(const ProblemVersion& version, Clock::time_point now) {
  const std::string key = version.key();
  const std::scoped_lock lock(mutex_);
  const bool was_waiting =
      std::erase_if(waiting_, [&](const ProblemVersion& each) { return each.key() == key; }) > 0;
  if (!was_waiting && added_at_.contains(key) && now - added_at_.at(key) < repeat_after) return;
  added_at_[key] = now;
  waiting_.push_back(version);
  added_.notify_one();
}

std::optional<ProblemVersion> ViewedProblems::take() {
  const std::scoped_lock lock(mutex_);
  if (waiting_.empty()) return std::nullopt;
  ProblemVersion version = std::move(waiting_.back());
  waiting_.pop_back();
  return version;
}

void ViewedProblems::wait(Duration longest, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  added_.wait_for(lock, stop, longest, [&] { return !waiting_.empty(); });
}

}  // namespace judge

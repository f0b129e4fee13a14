#include "service/live.hpp"

namespace judge {

void Live::ring() {
  const std::scoped_lock lock(mutex_);
  ++rings_;
  rung_.notify_all();
}

std::uint64_t Live::rings() {
  const std::scoped_lock lock(mutex_);
  return rings_;
}

void Live::wait(std::uint64_t heard, Duration longest, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  rung_.wait_for(lock, stop, longest, [&] { return rings_ != heard; });
}

std::shared_ptr<void> Live::watch(Id submission, std::function<void()> wake) {
  const std::scoped_lock lock(mutex_);
  return {this, [entry = watchers_.emplace(submission, std::move(wake))](Live* live) {
            const std::scoped_lock guard(live->mutex_);
            live->watchers_.erase(entry);
          }};
}

void Live::announce(Id submission) {
  const std::scoped_lock lock(mutex_);
  for (auto [entry, end] = watchers_.equal_range(submission); entry != end; ++entry) entry->second();
}

void Live::note_test(Id submission, std::size_t index, json::value test) {
  {
    const std::scoped_lock lock(mutex_);
    tests_[submission][index] = std::move(test);
  }
  announce(submission);
}

void Live::forget_tests(Id submission) {
  const std::scoped_lock lock(mutex_);
  tests_.erase(submission);
  ++gradings_;
}

std::uint64_t Live::gradings() {
  const std::scoped_lock lock(mutex_);
  return gradings_;
}

json::array Live::tests_of(Id submission) {
  const std::scoped_lock lock(mutex_);
  json::array tests;
  if (const auto found = tests_.find(submission); found != tests_.end()) {
    for (const auto& [index, test] : found->second) tests.push_back(test);
  }
  return tests;
}

}  // namespace judge

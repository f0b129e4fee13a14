// Tells the cache warmer which problems people are reading, so that it prepares those first. A version is
// passed on at most once in a while, however often its page is loaded. It does not leave this process.
#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <vector>

#include "store/tables/problems.hpp"

namespace judge {

// Safe to use from several threads.
class ViewedProblems {
 public:
  using Clock = std::chrono::steady_clock;
  // After this time, some of what was prepared may have left the cache.
  static constexpr std::chrono::minutes repeat_after{10};

  void add(const ProblemVersion& version, Clock::time_point now = Clock::now());
  // Removes the one that was viewed last.
  std::optional<ProblemVersion> take();
  // Returns at once if there is one to take.
  void wait(Duration longest, const std::stop_token& stop);

 private:
  std::mutex mutex_;
  std::condition_variable_any added_;
  std::vector<ProblemVersion> waiting_;
  std::map<std::string, Clock::time_point> added_at_;  // by ProblemVersion::key
};

}  // namespace judge

// Decides which kind of work gets the next free slot.
//
// Each kind has a virtual time: the slot time that it has used, divided by its weight. The kind whose virtual
// time is least goes next, so kinds that all want slots get them in proportion to their weights, and none
// waits forever. The credit that an idle kind builds up is limited to a fixed head start.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <utility>

namespace judge {

enum class Priority {
  run,         // a learner's Run
  grading,     // a submission, and every command
  background,  // finding counterexamples, rejudging, publishing and exporting
  later,       // finding the cause of a counterexample
  idle,        // gets a slot only while no other kind wants one
};

class FairShares {
 public:
  using Time = std::chrono::steady_clock::time_point;
  static constexpr std::array all{Priority::run, Priority::grading, Priority::background, Priority::later,
                                  Priority::idle};

  // Call this before the other functions. The time must never decrease.
  void advance_to(Time now);
  // Each request is later released; in between it may be granted.
  void request(Priority priority);
  void grant(Priority priority);
  void release(Priority priority, bool was_granted);

  // The kind with the lowest value gets the next slot.
  [[nodiscard]] std::pair<double, Priority> rank_of(Priority priority) const;

 private:
  struct Share {
    double virtual_time = 0;  // in seconds
    int requests = 0;         // waiting or granted
    int slots = 0;
  };
  Share& share_of(Priority priority) { return shares_.at(static_cast<std::size_t>(priority)); }

  std::array<Share, all.size()> shares_;
  double virtual_now_ = 0;
  Time now_;
};

}  // namespace judge

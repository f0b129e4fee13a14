#include "sandbox/fair_shares.hpp"

#include <algorithm>
#include <limits>

namespace judge {
namespace {

constexpr double unranked = std::numeric_limits<double>::infinity();

// In the order of Priority. The head start is the slot time, in seconds, that a kind of work may use after
// being idle, before the other kinds get a slot.
constexpr std::array<double, 5> share_weights{4, 4, 1, 0.125, 1};
constexpr std::array<double, 5> head_starts{8, 6, 0, 0, 0};

}  // namespace

void FairShares::advance_to(Time now) {
  const double seconds = std::chrono::duration<double>(now - std::exchange(now_, now)).count();
  double least_active = unranked;
  double greatest = virtual_now_;
  for (const Priority priority : {Priority::run, Priority::grading, Priority::background, Priority::later}) {
    Share& share = share_of(priority);
    share.virtual_time += seconds * share.slots / share_weights.at(static_cast<std::size_t>(priority));
    if (share.requests > 0) least_active = std::min(least_active, share.virtual_time);
    greatest = std::max(greatest, share.virtual_time);
  }
  virtual_now_ = std::max(virtual_now_, std::min(least_active, greatest));
}

void FairShares::request(Priority priority) {
  const auto index = static_cast<std::size_t>(priority);
  Share& share = shares_.at(index);
  if (share.requests++ > 0) return;
  share.virtual_time =
      std::max(share.virtual_time, virtual_now_ - head_starts.at(index) / share_weights.at(index));
}

void FairShares::grant(Priority priority) { ++share_of(priority).slots; }

void FairShares::release(Priority priority, bool was_granted) {
  --share_of(priority).requests;
  if (was_granted) --share_of(priority).slots;
}

std::pair<double, Priority> FairShares::rank_of(Priority priority) const {
  return {priority == Priority::idle ? unranked : shares_.at(static_cast<std::size_t>(priority)).virtual_time,
          priority};
}

}  // namespace judge

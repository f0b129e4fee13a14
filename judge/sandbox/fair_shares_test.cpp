#include "sandbox/fair_shares.hpp"

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

namespace judge {
namespace {

// One slot, and runs of one second.
struct OneSlot {
  void want(Priority priority) {
    shares.request(priority);
    wanting.push_back(priority);
  }

  std::vector<Priority> run(int count) {
    std::vector<Priority> order;
    for (int i = 0; i < count; ++i) {
      order.push_back(std::ranges::min(wanting, {}, [&](Priority each) { return shares.rank_of(each); }));
      shares.request(order.back());
      shares.grant(order.back());
      shares.advance_to(now += std::chrono::seconds(1));
      shares.release(order.back(), true);
    }
    return order;
  }

  FairShares shares;
  FairShares::Time now;
  std::vector<Priority> wanting;
};

}  // namespace

TEST(FairShares, KindsThatAllWantSlotsShareThemByWeight) {
  OneSlot slot;
  for (const Priority each : {Priority::idle, Priority::background, Priority::grading, Priority::run})
    slot.want(each);
  const std::vector<Priority> order = slot.run(90);
  EXPECT_EQ(std::ranges::count(order, Priority::run), 40);
  EXPECT_EQ(std::ranges::count(order, Priority::grading), 40);
  EXPECT_EQ(std::ranges::count(order, Priority::background), 10);
}

TEST(FairShares, WorkForLaterGetsAnEighthOfWhatBackgroundWorkGets) {
  OneSlot slot;
  slot.want(Priority::later);
  slot.want(Priority::background);
  EXPECT_EQ(std::ranges::count(slot.run(90), Priority::later), 10);
}

TEST(FairShares, ARunGoesFirstAfterALongBacklogButOnlyForItsHeadStart) {
  OneSlot slot;
  slot.want(Priority::grading);
  slot.run(1000);
  slot.want(Priority::run);
  const std::vector<Priority> order = slot.run(20);
  EXPECT_EQ(std::ranges::find(order, Priority::grading) - order.begin(), 9);
}

TEST(FairShares, AGradingGoesAheadOfBackgroundWorkHoweverLongEitherHasRun) {
  OneSlot slot;
  slot.want(Priority::background);
  slot.run(1000);
  slot.want(Priority::grading);
  const std::vector<Priority> order = slot.run(20);
  EXPECT_EQ(std::ranges::find(order, Priority::background) - order.begin(), 7);
}

}  // namespace judge

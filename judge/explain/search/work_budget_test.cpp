#include "explain/search/work_budget.hpp"

#include <chrono>
#include <stop_token>
#include <thread>

#include <gtest/gtest.h>

namespace judge {

using std::chrono::seconds;

TEST(WorkBudget, APartChargesTheWholeAndNeverHasMoreLeft) {
  WorkBudget whole(seconds(10));
  WorkBudget part(whole, seconds(4));
  part.charge(seconds(1));
  EXPECT_EQ(part.left(), seconds(3));
  EXPECT_EQ(whole.left(), seconds(9));
  whole.charge(seconds(7));
  EXPECT_EQ(part.left(), seconds(2));
  part.charge(seconds(5));
  EXPECT_FALSE(part.has_left());
  EXPECT_EQ(whole.left(), seconds(0));
  EXPECT_EQ(whole.spent(), seconds(13));
}

TEST(WorkBudget, AStopLeavesNothing) {
  const std::stop_source source;
  WorkBudget whole(seconds(10), source.get_token());
  const WorkBudget part(whole, seconds(4));
  EXPECT_TRUE(part.has_left());
  source.request_stop();
  EXPECT_FALSE(part.has_left());
  EXPECT_TRUE(part.stop().stop_requested());
}

TEST(WorkBudget, WaitingIsNotWork) {
  WorkBudget budget(std::chrono::milliseconds(50));
  {
    const WorkBudget::OwnWork work(budget);
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  EXPECT_TRUE(budget.has_left());
}

}  // namespace judge

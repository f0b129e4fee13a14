#include "service/jobs/scheduling.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Scheduling, AWorkerWithAFreeSlotTakesAnyKindAtOnce) {
  for (const JobType& wanted : job_types) {
    EXPECT_EQ(least_wait_for(wanted.kind, {}, 1), 0);
    for (const JobType& held : job_types) EXPECT_EQ(least_wait_for(wanted.kind, {held.kind}, 2), 0);
  }
}

TEST(Scheduling, ABacklogOfOneKindNeverShutsOutAnother) {
  for (const JobType& wanted : job_types) {
    for (const JobType& held : job_types)
      EXPECT_EQ(least_wait_for(wanted.kind, {held.kind, held.kind}, 2).has_value(), wanted.kind != held.kind);
  }
}

TEST(Scheduling, AFullWorkerWaitsLongestForWhatIsLeastUrgent) {
  using enum JobKind;
  const std::vector<std::tuple<JobKind, std::vector<JobKind>, std::optional<Millis>>> cases{
      {grade, {explain, publish}, 0},
      {run, {grade, explain}, 0},
      {run, {grade, grade}, wait_for_idle_worker},
      {grade, {grade, run}, wait_for_idle_worker},
      {publish, {grade, grade}, wait_for_idle_worker},
      {explain, {grade, publish}, wait_for_idle_worker},
      {explain, {grade, run}, wait_behind_submissions},
      {rejudge, {grade, grade}, wait_behind_submissions},
      {explain, {grade, explain}, std::nullopt},
      {explain, {explain, diagnose, diagnose}, 0},
      {diagnose, {grade, explain}, wait_behind_counterexamples},
      {diagnose, {explain, explain}, wait_behind_counterexamples},
      {diagnose, {rejudge, rejudge}, wait_for_idle_worker},
      {diagnose, {explain, diagnose}, std::nullopt}};
  for (const auto& [kind, held, wait] : cases)
    EXPECT_EQ(least_wait_for(kind, held, 2), wait) << name_of(kind);
}

TEST(Scheduling, OnlyWorkThatALearnerWaitsForHasPriority) {
  for (const auto& [kind, priority] : {std::pair{JobKind::run, Priority::run},
                                       {JobKind::grade, Priority::grading},
                                       {JobKind::rejudge, Priority::background},
                                       {JobKind::publish, Priority::background},
                                       {JobKind::explain, Priority::background},
                                       {JobKind::diagnose, Priority::later}}) {
    EXPECT_EQ(priority_of(kind), priority) << name_of(kind);
  }
}

}  // namespace
}  // namespace judge

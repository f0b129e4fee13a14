#include "service/jobs/scheduling.hpp"

#include <algorithm>

namespace judge {

namespace {

bool is_for_learner(JobKind kind) { return type_of(kind).urgency <= Urgency::submission; }

}  // namespace

std::optional<Millis> least_wait_for(JobKind kind, const std::vector<JobKind>& held, std::size_t slots) {
  const auto count = [&](JobKind each) { return static_cast<std::size_t>(std::ranges::count(held, each)); };
  const auto of_learners = static_cast<std::size_t>(std::ranges::count_if(held, is_for_learner));
  const Urgency urgency = type_of(kind).urgency;
  if (count(kind) >= slots) return std::nullopt;
  if (is_for_learner(kind)) return of_learners >= slots ? wait_for_idle_worker : 0;
  if (held.size() - (urgency == Urgency::later ? 0 : count(JobKind::diagnose)) < slots) return 0;
  if (count(kind) > 0) return std::nullopt;
  if (urgency == Urgency::later && of_learners + count(JobKind::explain) >= slots)
    return wait_behind_counterexamples;
  return of_learners >= slots && urgency == Urgency::background ? wait_behind_submissions
                                                                : wait_for_idle_worker;
}

Priority priority_of(JobKind kind) {
  const Urgency urgency = type_of(kind).urgency;
  if (urgency == Urgency::interactive) return Priority::run;
  if (urgency == Urgency::later) return Priority::later;
  return urgency == Urgency::submission ? Priority::grading : Priority::background;
}

}  // namespace judge

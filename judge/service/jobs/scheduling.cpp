#include "service/jobs/scheduling.hpp"

#include <algorithm>
#include <utility>

namespace judge {

namespace {

bool is_for_learner(JobKind kind) { return type_of(kind).urgency <= Urgency::submission; }

}  // namespace

std::optional<Millis> least_wait_for(JobKind kind, const std::vector<JobKind>& held, std::size_t slots) {
  const auto of_this_kind = static_cast<std::size_t>(std::ranges::count(held, kind));
  const bool learners_fill_it = std::cmp_greater_equal(std::ranges::count_if(held, is_for_learner), slots);
  if (of_this_kind >= slots) return std::nullopt;
  if (is_for_learner(kind)) return learners_fill_it ? wait_for_idle_worker : 0;
  if (held.size() < slots) return 0;
  if (of_this_kind > 0) return std::nullopt;
  const bool is_background = type_of(kind).urgency == Urgency::background;
  return learners_fill_it && is_background ? wait_behind_submissions : wait_for_idle_worker;
}

Priority priority_of(JobKind kind) {
  const Urgency urgency = type_of(kind).urgency;
  if (urgency == Urgency::interactive) return Priority::run;
  return urgency == Urgency::submission ? Priority::grading : Priority::background;
}

}  // namespace judge

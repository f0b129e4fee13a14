// Groups failed submissions to one problem by their mistake, for the review of a contest or a course.
#pragma once

#include "service/site.hpp"

namespace judge {

struct FailedAttempt {
  Id submission = 0;
  Id result = 0;
  std::string verdict;
  std::string sender;  // a team's name or a student's login
};

// Adds `mistakes`, the commonest first, and the number of those that are `unexplained` so far. Each mistake
// has its smallest counterexample, and lists who made it under `senders_key`.
void add_mistake_groups(json::object& record, Site& site, const Caller& caller,
                        const std::vector<FailedAttempt>& attempts, std::string_view senders_key);

}  // namespace judge

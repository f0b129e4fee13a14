// Choosing the problems of a contest.
#pragma once

#include "service/settings_file.hpp"
#include "service/site.hpp"

namespace judge {

// Each must be a problem that the caller may assign, or that the `existing` contest has
// already. So nobody can read a hidden problem by adding it to a contest. Adds every error to `faults`.
std::vector<ProblemVersion> problems_named(Site& site, const Caller& caller,
                                           const std::vector<PlacedName>& names,
                                           const std::optional<Contest>& existing, Diagnostics& faults);

// Says which of a stored contest's problems its contestants may know already.
std::vector<Message> notices_on_problems(Connection& db, const Caller& caller, const Contest& contest);

}  // namespace judge

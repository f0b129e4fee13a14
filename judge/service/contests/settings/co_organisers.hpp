// The people who help the owner of a contest to run it.
#pragma once

#include "service/settings_file.hpp"
#include "service/site.hpp"

namespace judge {

// Adds an error to `faults` for each name that is unknown, repeated, or that of a contestant in this contest.
std::vector<User> co_organisers_named(Connection& db, const Contest& contest,
                                      const std::vector<PlacedName>& names, Diagnostics& faults);
void set_co_organisers(Connection& db, const Contest& contest, const std::vector<User>& users);
json::array co_organisers_json(Connection& db, const Contest& contest);

}  // namespace judge

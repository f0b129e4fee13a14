// Looks up the people that a contest or a course lists.
#pragma once

#include <functional>

#include "service/settings_file.hpp"
#include "store/tables/users.hpp"

namespace judge {

// Why this user cannot be in the list, if there is a reason.
using UserObjection = std::function<std::optional<Message>(const User&)>;

// Adds an error to `faults` for each name that is unknown, repeated or objected to, and leaves it out.
std::vector<User> listed_users(Connection& db, const std::vector<PlacedName>& names,
                               const UserObjection& objection, Diagnostics& faults);

}  // namespace judge

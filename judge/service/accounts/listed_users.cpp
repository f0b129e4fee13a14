#include "service/accounts/listed_users.hpp"

namespace judge {

std::vector<User> listed_users(Connection& db, const std::vector<PlacedName>& names,
                               const UserObjection& objection, Diagnostics& faults) {
  std::vector<User> found;
  for (const auto& [login, where] : names) {
    const std::optional<User> user = users::named(db, login);
    if (!user) {
      faults.add(where, message("account.unknown", abbreviated(login)));
    } else if (std::ranges::count(found, user->id, &User::id) > 0) {
      faults.add(where, message("contest.listed_twice", user->name));
    } else if (const std::optional<Message> reason = objection(*user)) {
      faults.add(where, *reason);
    } else {
      found.push_back(*user);
    }
  }
  return found;
}

}  // namespace judge

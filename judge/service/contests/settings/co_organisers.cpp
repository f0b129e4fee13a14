#include "service/contests/settings/co_organisers.hpp"

#include "service/accounts/listed_users.hpp"
#include "service/contests/registration.hpp"
#include "store/tables/staff_roles.hpp"

namespace judge {

std::vector<User> co_organisers_named(Connection& db, const Contest& contest,
                                      const std::vector<PlacedName>& names, Diagnostics& faults) {
  const auto objection = [&](const User& user) -> std::optional<Message> {
    if (teams::of_user(db, contest.id, user.id, false))
      return message("contest.organiser_entered", user.name);
    return std::nullopt;
  };
  return listed_users(db, names, objection, faults);
}

void set_co_organisers(Connection& db, const Contest& contest, const std::vector<User>& users) {
  staff_roles::set_holders(db, {StaffScope::Kind::contest, contest.id}, StaffRole::organiser, users);
}

json::array co_organisers_json(Connection& db, const Contest& contest) {
  json::array records;
  for (const User& user :
       staff_roles::holders(db, {StaffScope::Kind::contest, contest.id}, StaffRole::organiser))
    records.emplace_back(person_json(user.name, user.full_name));
  return records;
}

}  // namespace judge

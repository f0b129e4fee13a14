#include "service/contests/settings/co_organisers.hpp"

#include "service/contests/registration.hpp"
#include "store/tables/staff_roles.hpp"

namespace judge {

std::vector<User> co_organisers_named(Connection& db, const Contest& contest,
                                      const std::vector<PlacedName>& names, Diagnostics& faults) {
  std::vector<User> found;
  for (const PlacedName& name : names) {
    const std::optional<User> user = users::named(db, name.text);
    if (!user) {
      faults.add(name.where, message("account.unknown", abbreviated(name.text)));
    } else if (std::ranges::count(found, user->id, &User::id) > 0) {
      faults.add(name.where, message("contest.listed_twice", user->name));
    } else if (teams::of_user(db, contest.id, user->id, false)) {
      faults.add(name.where, message("contest.organiser_entered", user->name));
    } else {
      found.push_back(*user);
    }
  }
  return found;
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

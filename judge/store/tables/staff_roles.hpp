// Roles that hold in one contest or one course, and nowhere else.
#pragma once

#include <array>

#include "store/tables/users.hpp"

namespace judge {

// An organiser has all the powers of the owner. In a course they are called a teacher.
enum class StaffRole { assistant, organiser };
constexpr std::array<std::string_view, 2> staff_role_names{"assistant", "organiser"};

struct StaffScope {
  enum class Kind { contest, course };
  Kind kind = Kind::contest;
  std::string id;
};

namespace staff_roles {

std::optional<StaffRole> of_user(Connection& db, const StaffScope& scope, Id user);
// In the order in which they were given.
std::vector<User> holders(Connection& db, const StaffScope& scope, StaffRole role);
// Afterwards exactly these users have that role. It replaces any other role that they had there.
void set_holders(Connection& db, const StaffScope& scope, StaffRole role, const std::vector<User>& holders);
void remove_all(Connection& db, const StaffScope& scope);

}  // namespace staff_roles
}  // namespace judge

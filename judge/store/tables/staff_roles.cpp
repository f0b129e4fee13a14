#include "store/tables/staff_roles.hpp"

namespace judge::staff_roles {
namespace {

std::string column_of(const StaffScope& scope) {
  return scope.kind == StaffScope::Kind::contest ? "contest_id" : "course_id";
}

std::string from_scope(const StaffScope& scope) {
  return " FROM staff_roles WHERE " + column_of(scope) + " = $1";
}

std::string_view stored_name(StaffRole role) { return staff_role_names.at(static_cast<std::size_t>(role)); }

}  // namespace

std::optional<StaffRole> of_user(Connection& db, const StaffScope& scope, Id user) {
  return db.first("SELECT role" + from_scope(scope) + " AND user_id = $2", {scope.id, user}, [](Row& row) {
    return row.text() == stored_name(StaffRole::organiser) ? StaffRole::organiser : StaffRole::assistant;
  });
}

std::vector<User> holders(Connection& db, const StaffScope& scope, StaffRole role) {
  return db.all("SELECT user_id" + from_scope(scope) + " AND role = $2 ORDER BY id",
                {scope.id, stored_name(role)},
                [&](Row& row) { return users::with_id(db, row.integer()).value(); });
}

void set_holders(Connection& db, const StaffScope& scope, StaffRole role, const std::vector<User>& holders) {
  db.run("DELETE" + from_scope(scope) + " AND role = $2", {scope.id, stored_name(role)});
  for (const User& user : holders) {
    db.run("DELETE" + from_scope(scope) + " AND user_id = $2", {scope.id, user.id});
    db.run("INSERT INTO staff_roles (" + column_of(scope) + ", user_id, role) VALUES ($1, $2, $3)",
           {scope.id, user.id, stored_name(role)});
  }
}

void remove_all(Connection& db, const StaffScope& scope) { db.run("DELETE" + from_scope(scope), {scope.id}); }

}  // namespace judge::staff_roles

#include "service/accounts/user_admin.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto/hash.hpp"
#include "base/crypto/secrets.hpp"
#include "service/accounts/accounts.hpp"
#include "service/accounts/password_check.hpp"

namespace judge {
namespace {

constexpr Millis invitation_lifetime = std::chrono::milliseconds(std::chrono::days(7)).count();

Role role_in(const Fields& fields, Role otherwise) {
  return fields.has("role") ? parse_role(fields.line("role")) : otherwise;
}

User user_named_in(Connection& db, const Fields& fields) {
  const std::optional<User> user = users::named(db, fields.line("name"));
  if (!user) throw not_found(message("account.unknown", fields.line("name")));
  return *user;
}

}  // namespace

std::optional<std::string> invite_first_admin(Site& site) {
  if (site.database->read(users::count_admins) > 0) return std::nullopt;
  std::string secret = random_token();
  site.database->write([&](Connection& db) {
    users::add_invitation(db, content_hash(secret), {Role::admin, true, 1, invitation_lifetime});
  });
  return secret;
}

void replace_password(Connection& db, const Caller& caller, const User& user,
                      const users::Password& password) {
  users::set_password(db, user.id, password);
  users::revoke_access(db, user.id, caller.token_hash);
  if (user.role == Role::admin) users::revoke_invitations(db, user.id);
}

json::object list_users(Site& site, const Caller& caller, const Fields& fields) {
  constexpr std::int64_t page = 200;
  caller.require(Role::admin);
  const auto all = site.database->read(users::list, fields.maybe_line("after").value_or(""), page,
                                       fields.maybe_line("q").value_or(""));
  json::array records;
  for (const User& user : all) records.emplace_back(user_json(user));
  return {{"users", std::move(records)},
          {"next_after", std::ssize(all) == page ? json::value(all.back().name) : json::value()}};
}

json::object add_user(Site& site, const Caller& caller, const Fields& fields) {
  caller.require(Role::admin);
  const std::string name = new_user_name(fields);
  const Role role = role_in(fields, Role::contestant);
  const std::string password = random_password();
  const users::Password stored = stored_password(password, true);
  return site.database->write([&](Connection& db) {
    require_still_logged_in(db, caller, Role::admin);
    const User user = new_account(db, name, role, stored.hash);
    users::set_password(db, user.id, stored);
    spdlog::info("user={} added as {} by user={}", user.id, name_of(role), caller.user->id);
    json::object record = user_json(user);
    record.insert({{"password", password}, {"token", new_token(db, user.id, "first token").secret}});
    return record;
  });
}

json::object change_user(Site& site, const Caller& caller, const Fields& fields) {
  caller.require(Role::admin);
  return site.database->write([&](Connection& db) {
    require_still_logged_in(db, caller, Role::admin);
    const User before = user_named_in(db, fields);
    User user = before;
    const std::int64_t admins = users::count_admins(db);
    user.role = role_in(fields, user.role);
    if (const std::vector<Contest> entered = contests::entered_by(db, user.id);
        user.role != Role::contestant && !entered.empty())
      throw conflict(message("contest.is_competing", user.name, entered[0].id));
    user.disabled = fields.maybe_flag("disabled").value_or(user.disabled);
    users::update(db, user);
    // Also when the account is enabled, because an older release did not revoke the tokens of a disabled
    // account.
    if (user.disabled != before.disabled) users::revoke_access(db, user.id);
    if (before.role == Role::admin && (user.role != Role::admin || user.disabled))
      users::revoke_invitations(db, user.id);
    if (admins > 0 && users::count_admins(db) == 0) throw conflict(message("account.last_admin"));
    spdlog::info("user={} made {}{} by user={}", user.id, name_of(user.role),
                 user.disabled ? " and disabled" : "", caller.user->id);
    return user_json(user);
  });
}

json::object reset_password(Site& site, const Caller& caller, const Fields& fields) {
  caller.require(Role::admin);
  const std::string password = random_password();
  const users::Password stored = stored_password(password, true);
  return site.database->write([&](Connection& db) {
    require_still_logged_in(db, caller, Role::admin);
    const User user = user_named_in(db, fields);
    replace_password(db, caller, user, stored);
    spdlog::info("user={} given a new password by user={}", user.id, caller.user->id);
    return json::object{{"name", user.name}, {"password", password}};
  });
}

json::object create_invitation(Site& site, const Caller& caller, const Fields& fields) {
  caller.require(Role::admin);
  if (site.settings().server.registration == Registration::closed) throw conflict(message("account.closed"));
  const users::Invitation invitation{role_in(fields, Role::contestant), false,
                                     fields.has("uses") ? fields.integer("uses", 1, 100'000) : 1,
                                     invitation_lifetime, caller.id().value_or(0)};
  const std::string secret = random_token();
  site.database->write([&](Connection& db) {
    require_still_logged_in(db, caller, Role::admin);
    users::add_invitation(db, content_hash(secret), invitation);
  });
  return {{"invitation", secret},
          {"path", "/register?invitation=" + secret},
          {"role", name_of(invitation.role)},
          {"uses", invitation.uses}};
}

}  // namespace judge

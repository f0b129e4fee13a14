#include "store/tables/users.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace judge {

std::optional<Role> role_named(std::string_view name) {
  const auto* found = std::ranges::find(role_names, name);
  return found == role_names.end() ? std::nullopt
                                   : std::optional(static_cast<Role>(found - role_names.begin()));
}

namespace users {
namespace {

const std::string select_users =
    "SELECT u.id, u.name, u.role, u.disabled, u.created_at, u.full_name, "
    "EXISTS (SELECT 1 FROM staff_roles WHERE user_id = u.id AND contest_id IS NOT NULL) FROM users u ";

User user_in(Row& row) {
  return {row.integer(), row.text(), role_named(row.text()).value(), row.flag(), row.integer(),
          row.text(),    row.flag()};
}

std::string_view text_of(TokenKind kind) { return kind == TokenKind::api ? "api" : "session"; }

}  // namespace

void lock(Connection& db, Id user) { db.lock("user " + std::to_string(user)); }

std::optional<User> add(Connection& db, const std::string& name, Role role, const std::string& password_hash,
                        const std::string& full_name) {
  const auto id = db.integer(
      "INSERT INTO users (name, name_key, role, password_hash, created_at, full_name) "
      "VALUES ($1, $2, $3, $4, now_ms(), $5) ON CONFLICT DO NOTHING RETURNING id",
      {name, lower_case(name), name_of(role), password_hash, full_name});
  return id ? with_id(db, *id) : std::nullopt;
}

std::optional<User> named(Connection& db, std::string_view name) {
  return db.first(select_users + "WHERE name_key = $1", {lower_case(name)}, user_in);
}

std::optional<User> with_id(Connection& db, Id id) {
  return db.first(select_users + "WHERE id = $1", {id}, user_in);
}

User as_staff(Connection& db, Id id) {
  const auto role = db.first("SELECT role FROM staff WHERE id = $1", {id},
                             [](Row& row) { return role_named(row.text()).value(); });
  return {.id = id, .role = role.value_or(Role::contestant)};
}

std::vector<User> list(Connection& db, std::string_view after, std::int64_t most, std::string_view search) {
  return db.all(select_users + "WHERE name_key > $1 AND " + matches_sql("$3") + " ORDER BY name_key LIMIT $2",
                {lower_case(after), most, lower_case(search)}, user_in);
}

std::string matches_sql(std::string_view parameter) {
  return replace_all("(instr(u.name_key, @) > 0 OR instr(lower(u.full_name), @) > 0)", "@", parameter);
}

std::int64_t count_admins(Connection& db) {
  return db.integer("SELECT count(*) FROM users WHERE role = 'admin' AND disabled = 0").value();
}

void update(Connection& db, const User& user) {
  db.run("UPDATE users SET role = $2, disabled = $3 WHERE id = $1",
         {user.id, name_of(user.role), user.disabled});
}

Password password(Connection& db, Id user) {
  return db
      .first("SELECT password_hash, generated_mark, slip_is_unused FROM users WHERE id = $1", {user},
             [](Row& row) { return Password{row.text(), row.text(), row.flag()}; })
      .value();
}

void set_password(Connection& db, Id user, const Password& password) {
  db.run("UPDATE users SET password_hash = $2, generated_mark = $3, slip_is_unused = $4 WHERE id = $1",
         {user, password.hash, password.generated_mark, password.is_unused_from_roster});
}

void note_login(Connection& db, Id user, const std::string& browser) {
  db.run("UPDATE users SET slip_is_unused = 0 WHERE id = $1 AND slip_is_unused = 1", {user});
  if (browser.empty()) return;
  db.run(
      "INSERT INTO known_browsers VALUES ($1, $2, now_ms()) ON CONFLICT (user_id, hash) DO UPDATE SET "
      "seen_at = now_ms()",
      {user, browser});
  db.run(
      "DELETE FROM known_browsers WHERE user_id = $1 AND hash NOT IN (SELECT hash FROM known_browsers WHERE "
      "user_id = $1 ORDER BY seen_at DESC LIMIT 20)",
      {user});
}

bool knows_browser(Connection& db, Id user, const std::string& browser) {
  return db.has_row("SELECT 1 FROM known_browsers WHERE user_id = $1 AND hash = $2", {user, browser});
}

Id add_token(Connection& db, Id user, TokenKind kind, const std::string& hash, const std::string& label,
             std::optional<Millis> lifetime) {
  db.run(
      "DELETE FROM tokens WHERE user_id = $1 AND kind = 'session' AND (expires_at <= now_ms() OR id NOT IN "
      "(SELECT id FROM tokens WHERE user_id = $1 AND kind = 'session' ORDER BY id DESC LIMIT 49))",
      {user});
  return db.insert(
      "INSERT INTO tokens (user_id, kind, hash, label, created_at, expires_at) VALUES ($1, $2, $3, $4, "
      "now_ms(), now_ms() + $5)",
      {user, text_of(kind), hash, label, lifetime});
}

std::optional<User> with_token(Connection& db, TokenKind kind, const std::string& hash) {
  return db.first(
      select_users +
          "JOIN tokens t ON t.user_id = u.id WHERE t.hash = $1 AND t.kind = $2 AND u.disabled = 0 "
          "AND (t.expires_at IS NULL OR t.expires_at > now_ms())",
      {hash, text_of(kind)}, user_in);
}

std::vector<TokenEntry> api_tokens(Connection& db, Id user) {
  return db.all("SELECT id, label, created_at FROM tokens WHERE user_id = $1 AND kind = 'api' ORDER BY id",
                {user}, [](Row& row) { return TokenEntry{row.integer(), row.text(), row.integer()}; });
}

bool revoke_token(Connection& db, Id user, Id token) {
  return db.has_row("DELETE FROM tokens WHERE user_id = $1 AND id = $2 AND kind = 'api' RETURNING id",
                    {user, token});
}

void revoke_token(Connection& db, const std::string& hash) {
  db.run("DELETE FROM tokens WHERE hash = $1", {hash});
}

void revoke_access(Connection& db, Id user, const std::string& spared_session) {
  db.run("DELETE FROM tokens WHERE user_id = $1 AND (kind = 'api' OR hash <> $2)", {user, spared_session});
  db.run("DELETE FROM known_browsers WHERE user_id = $1", {user});
}

void add_invitation(Connection& db, const std::string& hash, const Invitation& invitation) {
  db.run("DELETE FROM invitations WHERE expires_at <= now_ms() OR (for_first_admin = 1 AND $1 = 1)",
         {invitation.for_first_admin});
  db.run("INSERT INTO invitations VALUES ($1, $2, $3, $4, now_ms() + $5, $6)",
         {hash, name_of(invitation.role), invitation.for_first_admin, invitation.uses, invitation.lifetime,
          invitation.made_by});
}

std::optional<Invitation> invitation(Connection& db, const std::string& hash) {
  const auto found = db.first(
      "SELECT role, for_first_admin, uses_left, expires_at - now_ms() FROM invitations WHERE hash = $1 AND "
      "uses_left > 0 AND expires_at > now_ms()",
      {hash}, [](Row& row) {
        return Invitation{role_named(row.text()).value(), row.flag(), row.integer(), row.integer()};
      });
  return found && found->for_first_admin && count_admins(db) > 0 ? std::nullopt : found;
}

void use_invitation(Connection& db, const std::string& hash) {
  db.run("UPDATE invitations SET uses_left = uses_left - 1 WHERE hash = $1", {hash});
}

void revoke_invitations(Connection& db, Id admin) {
  db.run("DELETE FROM invitations WHERE made_by = $1 OR made_by IS NULL", {admin});
}

}  // namespace users
}  // namespace judge

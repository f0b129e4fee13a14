// Accounts, with their tokens and invitations. The caller hashes all secrets.
#pragma once

#include <array>

#include "store/engine/database.hpp"

namespace judge {

enum class Role { contestant, setter, admin };
constexpr std::array<std::string_view, 3> role_names{"contestant", "setter", "admin"};
inline std::string_view name_of(Role role) { return role_names.at(static_cast<std::size_t>(role)); }
std::optional<Role> role_named(std::string_view name);

struct User {
  Id id = 0;
  std::string name;
  Role role = Role::contestant;
  bool disabled = false;
  Millis created_at = 0;
  std::string full_name;         // from a roster
  bool is_co_organiser = false;  // of at least one contest

  [[nodiscard]] const std::string& shown_name() const { return full_name.empty() ? name : full_name; }
};

enum class TokenKind { api, session };

struct TokenEntry {
  Id id = 0;
  std::string label;
  Millis created_at = 0;
};

namespace users {

// For use in `write_concurrent`. Blocks every other writer that acts for this user.
void lock(Connection& db, Id user);

// Returns nothing if the name is taken, in any letter case.
std::optional<User> add(Connection& db, const std::string& name, Role role, const std::string& password_hash,
                        const std::string& full_name = "");
std::optional<User> named(Connection& db, std::string_view name);
std::optional<User> with_id(Connection& db, Id id);
// Reads only the id and the role, which is all that a worker may read. A disabled user has the role of a
// contestant.
User as_staff(Connection& db, Id id);
// In order of name, starting after the name `after`. Only those whose login or full name contains `search`.
std::vector<User> list(Connection& db, std::string_view after, std::int64_t most, std::string_view search);
// An SQL condition: the login or the full name of the user u contains that parameter, which is in lower case.
std::string matches_sql(std::string_view parameter);
std::int64_t count_admins(Connection& db);
void update(Connection& db, const User& user);

struct Password {
  std::string hash;
  std::string generated_mark;          // "" if a person chose it
  bool is_unused_from_roster = false;  // a roster import set it, and the user has not logged in with it
};

Password password(Connection& db, Id user);
void set_password(Connection& db, Id user, const Password& password);

// Records a login with the password. Unless `browser` is "", it becomes one of the user's known browsers, of
// which the newest twenty are kept.
void note_login(Connection& db, Id user, const std::string& browser);
bool knows_browser(Connection& db, Id user, const std::string& browser);

// Only a user's newest fifty sessions are kept.
Id add_token(Connection& db, Id user, TokenKind kind, const std::string& hash, const std::string& label,
             std::optional<Millis> lifetime);
// The owner of a token. Returns nothing if the token has expired or the user is disabled.
std::optional<User> with_token(Connection& db, TokenKind kind, const std::string& hash);
std::vector<TokenEntry> api_tokens(Connection& db, Id user);
bool revoke_token(Connection& db, Id user, Id token);
void revoke_token(Connection& db, const std::string& hash);
// Revokes every API token, and every session except the one with that hash. Also forgets the user's known
// browsers.
void revoke_access(Connection& db, Id user, const std::string& spared_session = "");

struct Invitation {
  Role role = Role::contestant;
  bool for_first_admin = false;  // valid only while there is no admin; a new one replaces the old
  std::int64_t uses = 1;
  Millis lifetime = 0;
  Id made_by = 0;
};

void add_invitation(Connection& db, const std::string& hash, const Invitation& invitation);
// Returns nothing if the invitation is unknown, used up or expired.
std::optional<Invitation> invitation(Connection& db, const std::string& hash);
void use_invitation(Connection& db, const std::string& hash);
// Also revokes the invitations with no recorded creator, since they may be this admin's.
void revoke_invitations(Connection& db, Id admin);

}  // namespace users
}  // namespace judge

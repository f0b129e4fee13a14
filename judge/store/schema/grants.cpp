#include "store/schema/grants.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace judge {
namespace {

constexpr std::string_view worker_grants = R"(REVOKE ALL ON users, tokens, invitations FROM @;
GRANT SELECT ON schema_migrations, user_names, staff, contest_problems, rejudges TO @;
GRANT SELECT, INSERT ON blobs, versions, version_files, version_tests TO @;
GRANT SELECT, INSERT, UPDATE (mistake, unfinished, detail) ON explanations TO @;
GRANT SELECT, INSERT, UPDATE (hidden) ON problems TO @;
GRANT SELECT, INSERT, UPDATE (adopted_at) ON results TO @;
GRANT SELECT, UPDATE (result_id) ON submissions TO @;
GRANT SELECT, UPDATE (after_id) ON rejudge_items TO @;
GRANT SELECT, UPDATE (request, outcome, payload) ON operations TO @;
GRANT SELECT (id, organiser_id, starts_at, duration_ms, revision), UPDATE (revision) ON contests TO @;
GRANT SELECT (id, contest_id, extra_ms, disqualified) ON teams TO @;
GRANT SELECT, INSERT, UPDATE, DELETE ON jobs, progress, workers, worker_languages TO @;
)";

}  // namespace

std::string grants_for_worker(const std::string& role) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; };
  // Even in quotes, "public" means every role.
  if (role.empty() || role.size() > 63 || role == "public" || !std::ranges::all_of(role, is_plain))
    throw BadInput(message("store.bad_role"));
  return replace_all(worker_grants, "@", '"' + role + '"');
}

void grant_to_worker(Database& database, const std::string& role) {
  const std::string grants = grants_for_worker(role);
  database.write([&](Connection& db) {
    if (!db.integer("SELECT 1 FROM pg_roles WHERE rolname = $1", {role}))
      throw BadInput(message("store.no_role", role));
    // PostgreSQL ignores a GRANT by anyone but the owner, with only a warning.
    const std::string owns =
        "SELECT pg_has_role(coalesce($1, current_user)::name, relowner, 'MEMBER') FROM pg_class WHERE oid = "
        "'users'::regclass";
    if (db.integer(owns, {Bound()}) != 1) throw BadInput(message("store.not_owner"));
    db.run_script(grants);
    if (db.integer(owns, {role}) == 1 ||
        db.integer("SELECT 1 FROM unnest(ARRAY['users', 'tokens', 'invitations']) AS secret "
                   "WHERE has_any_column_privilege($1::name, secret, 'SELECT')",
                   {role}))
      throw BadInput(message("store.role_too_strong", role));
  });
}

}  // namespace judge

#include "store/schema/schema.hpp"

#include "base/text/text.hpp"
#include "store/schema/convert_records.hpp"

namespace judge {
namespace {

// Migrations are written for SQLite, and `in_dialect` translates them. {sqlite: …} and {postgresql: …}
// hold the parts that are for one engine only.
//
// Ids are AUTOINCREMENT where rows are deleted, so that an old link or lease can never refer to a new row.
constexpr std::string_view first_schema = R"(
CREATE TABLE schema_migrations (version INTEGER PRIMARY KEY, applied_at INTEGER NOT NULL) STRICT;

{postgresql:
CREATE FUNCTION now_ms() RETURNS bigint LANGUAGE sql STABLE
  AS 'SELECT floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint';
CREATE FUNCTION instr(text, text) RETURNS int LANGUAGE sql IMMUTABLE AS 'SELECT strpos($1, $2)';}

CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,  -- in lower case
  role TEXT NOT NULL CHECK (role IN ('contestant', 'setter', 'admin')),
  password_hash TEXT NOT NULL,
  disabled INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  full_name TEXT NOT NULL) STRICT;

-- A worker's role may not read accounts. To it there are no names, so it can make the same queries as anyone,
-- and of the rest it sees only which ids may publish.
CREATE VIEW user_names AS SELECT id, name FROM users
  {postgresql: WHERE has_table_privilege('users'::regclass, 'SELECT')};
CREATE VIEW staff {postgresql: WITH (security_barrier)} AS SELECT id, role FROM users
  WHERE role <> 'contestant' AND disabled = 0;

CREATE TABLE tokens (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id INTEGER NOT NULL REFERENCES users,
  kind TEXT NOT NULL CHECK (kind IN ('api', 'session')),
  hash TEXT NOT NULL UNIQUE,
  label TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  expires_at INTEGER) STRICT;
CREATE INDEX tokens_by_user ON tokens (user_id);

CREATE TABLE invitations (
  hash TEXT PRIMARY KEY,
  role TEXT NOT NULL,
  for_first_admin INTEGER NOT NULL,
  uses_left INTEGER NOT NULL,
  expires_at INTEGER NOT NULL) STRICT;

CREATE TABLE blobs (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;

CREATE TABLE problems (
  id TEXT PRIMARY KEY,
  setter_id INTEGER REFERENCES users,
  hidden INTEGER NOT NULL) STRICT;

CREATE TABLE versions (
  id INTEGER PRIMARY KEY,
  problem_id TEXT NOT NULL REFERENCES problems,
  number INTEGER NOT NULL,
  digest TEXT NOT NULL,
  bundled INTEGER NOT NULL,
  published_by INTEGER REFERENCES users,
  published_at INTEGER NOT NULL,
  UNIQUE (problem_id, number)) STRICT;

CREATE TABLE version_files (
  version_id INTEGER NOT NULL REFERENCES versions,
  name TEXT NOT NULL,
  blob_hash TEXT NOT NULL REFERENCES blobs,
  PRIMARY KEY (version_id, name)) STRICT;

-- What each test came to at publishing. A stored input or answer is the blob with that hash.
CREATE TABLE version_tests (
  version_id INTEGER NOT NULL REFERENCES versions,
  place INTEGER NOT NULL,
  input_hash TEXT NOT NULL,
  answer_hash TEXT NOT NULL,
  input_is_stored INTEGER NOT NULL,
  answer_is_stored INTEGER NOT NULL,
  PRIMARY KEY (version_id, place)) STRICT;

CREATE TABLE contests (
  id TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  organiser_id INTEGER REFERENCES users,
  starts_at INTEGER NOT NULL,
  zone TEXT NOT NULL,
  scoring TEXT NOT NULL CHECK (scoring IN ('icpc', 'ioi')),
  duration_ms INTEGER NOT NULL,
  freeze_ms INTEGER NOT NULL,
  penalty_minutes INTEGER NOT NULL,
  entry TEXT NOT NULL CHECK (entry IN ('open', 'code', 'roster')),
  code TEXT NOT NULL,
  team_size INTEGER NOT NULL,
  allow_explanations INTEGER NOT NULL,
  unfrozen_at INTEGER,
  created_at INTEGER NOT NULL,
  revision INTEGER NOT NULL) STRICT;

CREATE TABLE contest_problems (
  contest_id TEXT NOT NULL REFERENCES contests,
  problem_id TEXT NOT NULL REFERENCES problems,
  place INTEGER NOT NULL,
  version_id INTEGER NOT NULL REFERENCES versions,
  PRIMARY KEY (contest_id, problem_id)) STRICT;
CREATE INDEX contest_problems_by_problem ON contest_problems (problem_id);

CREATE TABLE teams (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  contest_id TEXT NOT NULL REFERENCES contests,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,  -- in lower case
  code TEXT NOT NULL,
  virtual_start INTEGER,
  extra_ms INTEGER NOT NULL DEFAULT 0,
  disqualified INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX teams_by_name ON teams (contest_id, name_key);
CREATE INDEX teams_by_extra_time ON teams (contest_id, extra_ms);

CREATE TABLE team_members (
  contest_id TEXT NOT NULL REFERENCES contests,
  user_id INTEGER NOT NULL REFERENCES users,
  is_virtual INTEGER NOT NULL,
  team_id INTEGER NOT NULL REFERENCES teams,
  PRIMARY KEY (contest_id, user_id, is_virtual)) STRICT;
CREATE INDEX team_members_by_team ON team_members (team_id);

CREATE TABLE clarifications (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  contest_id TEXT NOT NULL REFERENCES contests,
  asker_id INTEGER REFERENCES users,
  problem_id TEXT REFERENCES problems,
  question TEXT,
  answer TEXT,
  is_public INTEGER NOT NULL DEFAULT 0,
  asked_at INTEGER NOT NULL,
  answered_at INTEGER) STRICT;
CREATE INDEX clarifications_by_contest ON clarifications (contest_id);

CREATE TABLE submissions (
  id INTEGER PRIMARY KEY,
  user_id INTEGER NOT NULL REFERENCES users,
  problem_id TEXT NOT NULL REFERENCES problems,
  filename TEXT NOT NULL,
  language TEXT NOT NULL,
  source_hash TEXT NOT NULL REFERENCES blobs,
  idempotency_key TEXT,
  received_at INTEGER NOT NULL,
  result_id INTEGER {sqlite: REFERENCES results},  -- the current one
  contest_id TEXT REFERENCES contests,
  team_id INTEGER REFERENCES teams,  -- null for staff, and after the deadline
  UNIQUE (user_id, idempotency_key)) STRICT;
CREATE INDEX submissions_by_user ON submissions (user_id, id);
CREATE INDEX submissions_by_problem ON submissions (problem_id, id);
CREATE INDEX submissions_by_user_and_problem ON submissions (user_id, problem_id, id);
CREATE INDEX submissions_by_contest ON submissions (contest_id, id) WHERE contest_id IS NOT NULL;
CREATE INDEX submissions_by_team ON submissions (team_id) WHERE team_id IS NOT NULL;

-- It covers its submission, or else all of its contest's, or else all of its problem's.
CREATE TABLE rejudges (
  id INTEGER PRIMARY KEY,
  problem_id TEXT REFERENCES problems,
  contest_id TEXT REFERENCES contests,
  submission_id INTEGER REFERENCES submissions,
  version_id INTEGER REFERENCES versions,  -- for those that no contest pins
  state TEXT NOT NULL CHECK (state IN ('open', 'applied', 'discarded')),
  asked_by INTEGER REFERENCES users,
  asked_at INTEGER NOT NULL) STRICT;

CREATE TABLE results (
  id INTEGER PRIMARY KEY,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  version_id INTEGER NOT NULL REFERENCES versions,
  verdict TEXT NOT NULL,
  score INTEGER NOT NULL,  -- out of 100, in millionths
  points TEXT NOT NULL,  -- of each subtask, in millionths, with spaces between
  time_ms INTEGER NOT NULL,
  memory_kib INTEGER NOT NULL,
  judged_at INTEGER NOT NULL,
  adopted_at INTEGER,  -- when it became current; null for a preview
  detail TEXT NOT NULL) STRICT;
CREATE INDEX results_by_submission ON results (submission_id);
CREATE INDEX results_by_verdict ON results (verdict, submission_id);
{postgresql: ALTER TABLE submissions ADD FOREIGN KEY (result_id) REFERENCES results DEFERRABLE;}

CREATE TABLE explanations (
  result_id INTEGER PRIMARY KEY REFERENCES results,
  mistake TEXT NOT NULL,  -- '' if none was named
  size INTEGER,           -- of the counterexample, in cells or else bytes
  detail TEXT NOT NULL) STRICT;

CREATE TABLE rejudge_items (
  id INTEGER PRIMARY KEY,
  rejudge_id INTEGER NOT NULL REFERENCES rejudges,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  before_id INTEGER REFERENCES results,  -- set when the rejudge is closed
  after_id INTEGER REFERENCES results,
  UNIQUE (rejudge_id, submission_id)) STRICT;

-- Trial runs and uploads, which are kept for a day.
CREATE TABLE errands (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  user_id INTEGER REFERENCES users,
  problem_id TEXT NOT NULL,
  asked_at INTEGER NOT NULL,
  request TEXT NOT NULL,
  outcome TEXT,
  payload BLOB NOT NULL) STRICT;
CREATE INDEX errands_by_user ON errands (user_id, asked_at);
CREATE INDEX errands_by_age ON errands (asked_at);

CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  subject_id INTEGER NOT NULL,
  user_id INTEGER NOT NULL,  -- whose turn it takes; 0 for nobody's
  turn INTEGER NOT NULL,
  language TEXT NOT NULL DEFAULT '',  -- that its worker must have; '' if any will do
  tries INTEGER NOT NULL DEFAULT 0,
  lease_token TEXT,
  free_at INTEGER NOT NULL DEFAULT 0,  -- when its lease ends, or its wait after a failure
  worker TEXT,
  declined_by TEXT NOT NULL DEFAULT '',  -- workers that found they cannot do it, a line each
  declined_for TEXT NOT NULL DEFAULT '',  -- the last one's reason
  queued_at INTEGER NOT NULL,
  UNIQUE (kind, subject_id)) STRICT;
CREATE INDEX jobs_in_order ON jobs (kind, turn, id);
CREATE INDEX jobs_by_user ON jobs (kind, user_id, turn);

CREATE TABLE workers (
  name TEXT PRIMARY KEY,
  slots INTEGER NOT NULL,
  sandbox TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  alive_until INTEGER NOT NULL,
  languages TEXT NOT NULL) STRICT;  -- a line each

-- The tests that have finished in gradings under way, for the other nodes to show.
CREATE {postgresql: UNLOGGED} TABLE progress (
  job_id INTEGER NOT NULL,
  lease_token TEXT NOT NULL,
  place INTEGER NOT NULL,
  test TEXT NOT NULL,
  PRIMARY KEY (job_id, lease_token, place)) STRICT;

-- Kept apart from `workers`, so that a language outlasts the restart of the one worker that has it.
CREATE TABLE worker_languages (language TEXT PRIMARY KEY, seen_at INTEGER NOT NULL) STRICT;
)";

constexpr std::string_view second_schema = R"(
-- The version of the default test plan that its tests were made by; null where its lock file says.
ALTER TABLE versions ADD COLUMN plan_version INTEGER;
UPDATE versions SET plan_version = 1;
-- While this is a problem's newest version, the problem is hidden until then.
ALTER TABLE versions ADD COLUMN embargo_until INTEGER;
-- The secret that the contest's own tests are drawn from; '' if it uses the version's.
ALTER TABLE contest_problems ADD COLUMN test_seed TEXT NOT NULL DEFAULT '';

-- Part of a fast hash of a password that the judge generated; '' for one that a person chose.
ALTER TABLE users ADD COLUMN generated_mark TEXT NOT NULL DEFAULT '';
-- 1 from a roster's import until that password is first used or replaced.
ALTER TABLE users ADD COLUMN slip_is_unused INTEGER NOT NULL DEFAULT 0;

-- A user's id, 0 for the operator, or null if it is from before this was recorded.
ALTER TABLE invitations ADD COLUMN made_by INTEGER;

CREATE TABLE known_browsers (
  user_id INTEGER NOT NULL REFERENCES users,
  hash TEXT NOT NULL,
  seen_at INTEGER NOT NULL,
  PRIMARY KEY (user_id, hash)) STRICT;

-- Of the forms and API calls of the last day. Only the client that sent one can decrypt its reply.
CREATE TABLE receipts (hash TEXT PRIMARY KEY, made_at INTEGER NOT NULL, reply BLOB) STRICT;
CREATE INDEX receipts_by_age ON receipts (made_at);
)";

constexpr std::string_view third_schema = R"(
ALTER TABLE errands RENAME TO operations;
{postgresql:
ALTER SEQUENCE errands_id_seq RENAME TO operations_id_seq;
ALTER INDEX errands_pkey RENAME TO operations_pkey;
ALTER TABLE operations RENAME CONSTRAINT errands_user_id_fkey TO operations_user_id_fkey;}
DROP INDEX errands_by_user;
DROP INDEX errands_by_age;
CREATE INDEX operations_by_user ON operations (user_id, asked_at);
CREATE INDEX operations_by_age ON operations (asked_at);

-- 1 if the search ran out of time or failed.
ALTER TABLE explanations ADD COLUMN unfinished INTEGER NOT NULL DEFAULT 0;

-- An interrupted grading starts again, so its tests need no converting.
DELETE FROM progress;
)";

constexpr std::string_view fourth_schema = R"(
CREATE TABLE courses (
  id TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  owner_id INTEGER REFERENCES users,
  late_per_day INTEGER NOT NULL,     -- in millionths of a percent
  late_at_most_ms INTEGER NOT NULL,  -- 0 if late work earns nothing
  created_at INTEGER NOT NULL) STRICT;

CREATE TABLE staff_roles (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id INTEGER NOT NULL REFERENCES users,
  contest_id TEXT REFERENCES contests,
  course_id TEXT REFERENCES courses,
  role TEXT NOT NULL CHECK (role IN ('assistant', 'organiser')),
  CHECK ((contest_id IS NULL) <> (course_id IS NULL)),
  UNIQUE (contest_id, user_id),
  UNIQUE (course_id, user_id)) STRICT;
CREATE INDEX staff_roles_by_user ON staff_roles (user_id);

CREATE TABLE students (
  course_id TEXT NOT NULL REFERENCES courses,
  user_id INTEGER NOT NULL REFERENCES users,
  full_name TEXT NOT NULL,  -- in the roster; '' if it had none
  details TEXT NOT NULL,    -- the roster's other columns, as a JSON object
  readable_from INTEGER NOT NULL,
  PRIMARY KEY (course_id, user_id)) STRICT;
CREATE INDEX students_by_user ON students (user_id);

CREATE TABLE homework (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  course_id TEXT NOT NULL REFERENCES courses,
  name TEXT NOT NULL,  -- its id in the course file
  place INTEGER NOT NULL,
  title TEXT NOT NULL,
  opens_at INTEGER NOT NULL,
  due_at INTEGER NOT NULL,
  zone TEXT NOT NULL,
  help TEXT NOT NULL CHECK (help IN ('none', 'counterexample', 'line', 'fix')),
  editorials TEXT NOT NULL CHECK (editorials IN ('always', 'due', 'closed', 'never')),
  UNIQUE (course_id, name)) STRICT;

CREATE TABLE homework_problems (
  homework_id INTEGER NOT NULL REFERENCES homework,
  problem_id TEXT NOT NULL REFERENCES problems,
  place INTEGER NOT NULL,
  points INTEGER NOT NULL,  -- in millionths
  PRIMARY KEY (homework_id, problem_id)) STRICT;
CREATE INDEX homework_problems_by_problem ON homework_problems (problem_id);

CREATE TABLE extensions (
  homework_id INTEGER NOT NULL REFERENCES homework,
  user_id INTEGER NOT NULL REFERENCES users,
  due_at INTEGER NOT NULL,
  shortens INTEGER NOT NULL,  -- 1 if it was before the class's deadline when it was given
  reason TEXT NOT NULL,
  given_by INTEGER REFERENCES users,
  given_at INTEGER NOT NULL,
  PRIMARY KEY (homework_id, user_id)) STRICT;

CREATE TABLE grade_overrides (
  homework_id INTEGER NOT NULL REFERENCES homework,
  user_id INTEGER NOT NULL REFERENCES users,
  problem TEXT NOT NULL,    -- '' for the whole homework
  points INTEGER NOT NULL,  -- in millionths
  reason TEXT NOT NULL,
  given_by INTEGER REFERENCES users,
  given_at INTEGER NOT NULL,
  PRIMARY KEY (homework_id, user_id, problem)) STRICT;

CREATE TABLE comments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  course_id TEXT NOT NULL REFERENCES courses,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  line INTEGER,  -- null if it is about the whole submission
  text TEXT NOT NULL,
  author_id INTEGER REFERENCES users,
  written_at INTEGER NOT NULL) STRICT;
CREATE INDEX comments_by_course ON comments (course_id);
CREATE INDEX comments_by_submission ON comments (submission_id);

-- 1 if an organiser has stated team_size. Otherwise it grows to fit the teams that organisers enter.
ALTER TABLE contests ADD COLUMN has_team_limit INTEGER NOT NULL DEFAULT 0;
UPDATE contests SET has_team_limit = 1 WHERE team_size > 1;
-- 1 once its answer has been replaced by another text.
ALTER TABLE clarifications ADD COLUMN is_corrected INTEGER NOT NULL DEFAULT 0;
)";

std::string in_dialect(std::string_view migration, Engine engine) {
  const std::string_view own = engine == Engine::sqlite ? "sqlite:" : "postgresql:";
  std::string sql;
  for (const std::string_view piece : split_at(migration, '{')) {
    const std::size_t end = piece.find('}');
    if (piece.starts_with(own)) sql += piece.substr(own.size(), end - own.size());
    sql += end == std::string_view::npos ? piece : piece.substr(end + 1);
  }
  if (engine == Engine::sqlite) return sql;
  // Text is ordered by its bytes, as in SQLite, whatever the server's locale.
  for (const auto& [from, to] :
       {std::pair{" AUTOINCREMENT", ""},
        {" id INTEGER PRIMARY KEY", " id BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY"},
        {" INTEGER", " BIGINT"},
        {" TEXT", " TEXT COLLATE \"C\""},
        {" BLOB", " BYTEA"},
        {") STRICT", ")"}})
    sql = replace_all(sql, from, to);
  return sql;
}

}  // namespace

const std::vector<Migration>& migrations() {
  static const std::vector<Migration> all{
      {first_schema}, {second_schema}, {third_schema, convert_records_to_schema_3}, {fourth_schema}};
  return all;
}

std::size_t schema_version(Connection& connection, const Location& where) {
  const auto version =
      static_cast<std::size_t>(connection.integer("SELECT max(version) FROM schema_migrations").value_or(0));
  if (version > migrations().size())
    throw BadInput(where, message("store.newer", version, migrations().size()));
  return version;
}

void migrate(Connection& connection, std::size_t from, std::size_t to) {
  for (std::size_t version = from; version < to; ++version) {
    const Migration& migration = migrations()[version];
    connection.run_script(in_dialect(migration.sql, connection.engine()));
    if (migration.convert_rows != nullptr) migration.convert_rows(connection);
    connection.run("INSERT INTO schema_migrations VALUES ($1, now_ms())",
                   {static_cast<std::int64_t>(version + 1)});
  }
}

}  // namespace judge

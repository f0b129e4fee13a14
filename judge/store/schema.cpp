#include "store/schema.hpp"

namespace judge {
namespace {

// Ids are AUTOINCREMENT where rows are deleted, so that an old link or lease can never mean a new row.
constexpr std::string_view first_schema = R"(
CREATE TABLE schema_migrations (version INTEGER PRIMARY KEY, applied_at INTEGER NOT NULL) STRICT;

CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,  -- in lower case
  role TEXT NOT NULL CHECK (role IN ('contestant', 'setter', 'admin')),
  password_hash TEXT NOT NULL,
  disabled INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL) STRICT;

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

CREATE TABLE submissions (
  id INTEGER PRIMARY KEY,
  user_id INTEGER NOT NULL REFERENCES users,
  problem_id TEXT NOT NULL REFERENCES problems,
  filename TEXT NOT NULL,
  language TEXT NOT NULL,
  source_hash TEXT NOT NULL REFERENCES blobs,
  idempotency_key TEXT,
  received_at INTEGER NOT NULL,
  result_id INTEGER REFERENCES results,  -- the current one
  UNIQUE (user_id, idempotency_key)) STRICT;
CREATE INDEX submissions_by_user ON submissions (user_id, id);
CREATE INDEX submissions_by_problem ON submissions (problem_id, id);

CREATE TABLE rejudges (
  id INTEGER PRIMARY KEY,
  problem_id TEXT NOT NULL REFERENCES problems,
  submission_id INTEGER REFERENCES submissions,  -- null for all of the problem's
  version_id INTEGER NOT NULL REFERENCES versions,
  state TEXT NOT NULL CHECK (state IN ('open', 'applied', 'discarded')),
  asked_by INTEGER REFERENCES users,
  asked_at INTEGER NOT NULL) STRICT;

CREATE TABLE results (
  id INTEGER PRIMARY KEY,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  version_id INTEGER NOT NULL REFERENCES versions,
  verdict TEXT NOT NULL,
  score INTEGER NOT NULL,  -- out of 100, in millionths
  time_ms INTEGER NOT NULL,
  memory_kib INTEGER NOT NULL,
  judged_at INTEGER NOT NULL,
  adopted_at INTEGER,  -- when it became current; null for a preview
  detail TEXT NOT NULL) STRICT;
CREATE INDEX results_by_submission ON results (submission_id);

CREATE TABLE explanations (result_id INTEGER PRIMARY KEY REFERENCES results, detail TEXT NOT NULL) STRICT;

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
  tries INTEGER NOT NULL DEFAULT 0,
  lease_token TEXT,
  free_at INTEGER NOT NULL DEFAULT 0,  -- when its lease ends, or its wait after a failure
  worker TEXT,
  queued_at INTEGER NOT NULL,
  UNIQUE (kind, subject_id)) STRICT;
CREATE INDEX jobs_in_order ON jobs (kind, turn, id);
CREATE INDEX jobs_by_user ON jobs (kind, user_id, turn);

CREATE TABLE workers (
  name TEXT PRIMARY KEY,
  slots INTEGER NOT NULL,
  sandbox TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  alive_until INTEGER NOT NULL) STRICT;
)";

}  // namespace

const std::vector<std::string_view>& migrations() {
  static const std::vector<std::string_view> all{first_schema};
  return all;
}

std::size_t schema_version(Connection& connection, const Location& where) {
  const auto version =
      static_cast<std::size_t>(connection.integer("SELECT max(version) FROM schema_migrations").value_or(0));
  if (version > migrations().size())
    throw BadInput(where, message("store.newer", version, migrations().size()));
  return version;
}

void migrate(Connection& connection, std::size_t from) {
  for (std::size_t version = from; version < migrations().size(); ++version) {
    connection.run_script(std::string(migrations()[version]));
    connection.run("INSERT INTO schema_migrations VALUES ($1, now_ms())",
                   {static_cast<std::int64_t>(version + 1)});
  }
}

}  // namespace judge

#include "store/jobs.hpp"

#include <algorithm>

#include "base/secrets.hpp"

namespace judge::jobs {

void add(Connection& db, JobKind kind, Id subject, Id user) {
  const std::int64_t now_serving =
      db.integer("SELECT min(turn) FROM jobs WHERE kind = $1", {name_of(kind)}).value_or(0);
  const std::int64_t own_last =
      db.integer("SELECT max(turn) FROM jobs WHERE kind = $1 AND user_id = $2", {name_of(kind), user})
          .value_or(0);
  db.run(
      "INSERT INTO jobs (kind, subject_id, user_id, turn, queued_at) VALUES ($1, $2, $3, $4, now_ms()) ON "
      "CONFLICT DO NOTHING",
      {name_of(kind), subject, user, std::max(now_serving, own_last) + 1});
}

bool is_queued(Connection& db, JobKind kind, Id subject) {
  return db.integer("SELECT id FROM jobs WHERE kind = $1 AND subject_id = $2", {name_of(kind), subject})
      .has_value();
}

std::int64_t count_of_user(Connection& db, JobKind kind, Id user) {
  return db.integer("SELECT count(*) FROM jobs WHERE kind = $1 AND user_id = $2", {name_of(kind), user})
      .value();
}

bool any_free(Connection& db, JobKind kind) {
  return db.integer("SELECT id FROM jobs WHERE kind = $1 AND free_at <= now_ms() LIMIT 1", {name_of(kind)})
      .has_value();
}

std::int64_t count_ahead(Connection& db, JobKind kind, Id subject) {
  return db
      .integer(
          "SELECT count(*) FROM jobs own JOIN jobs other ON other.kind = own.kind AND (other.turn, other.id) "
          "< (own.turn, own.id) "
          "WHERE own.kind = $1 AND own.subject_id = $2",
          {name_of(kind), subject})
      .value();
}

std::optional<Lease> take(Connection& db, JobKind kind, const std::string& worker, Millis length) {
  const std::string token = random_token();
  return db.first(
      "UPDATE jobs SET tries = tries + 1, lease_token = $2, worker = $3, free_at = now_ms() + $4 "
      "WHERE id = (SELECT id FROM jobs WHERE kind = $1 AND free_at <= now_ms() ORDER BY turn, id LIMIT 1) "
      "RETURNING id, subject_id, tries",
      {name_of(kind), token, worker, length},
      [&](Row& row) { return Lease{kind, row.integer(), row.integer(), row.integer(), token}; });
}

bool renew(Connection& db, const Lease& lease, Millis length) {
  return db
      .integer("UPDATE jobs SET free_at = now_ms() + $3 WHERE id = $1 AND lease_token = $2 RETURNING id",
               {lease.job, lease.token, length})
      .has_value();
}

bool finish(Connection& db, const Lease& lease) {
  return db
      .integer("DELETE FROM jobs WHERE id = $1 AND lease_token = $2 RETURNING id", {lease.job, lease.token})
      .has_value();
}

bool give_back(Connection& db, const Lease& lease, bool spends_try, Millis delay) {
  return db
      .integer(
          "UPDATE jobs SET lease_token = NULL, worker = NULL, tries = tries - $3, free_at = now_ms() + $4 "
          "WHERE id = $1 AND lease_token = $2 RETURNING id",
          {lease.job, lease.token, spends_try ? 0 : 1, delay})
      .has_value();
}

std::vector<Backlog> backlog(Connection& db) {
  std::vector<Backlog> all;
  for (std::size_t i = 0; i < job_kind_names.size(); ++i) {
    Row row = db.run(
                    "SELECT count(*), count(CASE WHEN lease_token IS NOT NULL AND free_at > now_ms() THEN 1 "
                    "END), now_ms() - min(queued_at) "
                    "FROM jobs WHERE kind = $1",
                    {job_kind_names.at(i)})
                  .at(0);
    Backlog& backlog =
        all.emplace_back(Backlog{static_cast<JobKind>(i), row.integer(), row.integer(), row.integer()});
    backlog.waiting -= backlog.running;
  }
  return all;
}

void note_worker(Connection& db, const WorkerEntry& worker, Millis length) {
  db.run("DELETE FROM workers WHERE alive_until <= now_ms() AND name <> $1", {worker.name});
  db.run(
      "INSERT INTO workers VALUES ($1, $2, $3, now_ms(), now_ms() + $4) ON CONFLICT (name) DO UPDATE SET "
      "alive_until = excluded.alive_until",
      {worker.name, worker.slots, worker.sandbox, length});
}

void forget_worker(Connection& db, const std::string& name) {
  db.run("DELETE FROM workers WHERE name = $1", {name});
}

std::vector<WorkerEntry> live_workers(Connection& db) {
  return db.all(
      "SELECT name, slots, sandbox, started_at, (SELECT count(*) FROM jobs WHERE worker = name AND free_at > "
      "now_ms()) "
      "FROM workers WHERE alive_until > now_ms() ORDER BY name",
      {}, [](Row& row) {
        return WorkerEntry{row.text(), row.integer(), row.text(), row.integer(), row.integer()};
      });
}

}  // namespace judge::jobs

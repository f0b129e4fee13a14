// The queue. A job is written in the same transaction as what it is about, and deleted in the same one as its
// result.
//
// A worker holds a job on a lease that it keeps renewing. Each lease has a token of its own, so once the job
// has gone to another worker, a late result from the first is refused. So is the result of a job that has
// been deleted, which is how one is cancelled.
//
// Within a kind, users take turns. A job's turn is fixed when it is queued: one after its user's last, and no
// earlier than the next to come. So a hundred jobs from one user delay another user's job by at most one
// place.
#pragma once

#include <array>

#include "store/engine/database.hpp"

namespace judge {

enum class JobKind { grade, rejudge, run, explain, publish, export_problem, diagnose };

struct StoredJobKind {
  std::string_view name;
  // SQL for the id of the submission that the subject $2 belongs to. Empty if the subject is an operation.
  std::string_view submission;
};
// In the order of JobKind. service/jobs/job_types.hpp says what each kind does.
constexpr auto job_kinds = std::to_array<StoredJobKind>({
    {"grade", "$2"},
    {"rejudge", "(SELECT submission_id FROM rejudge_items WHERE id = $2)"},
    {"run", ""},
    {"explain", "(SELECT submission_id FROM results WHERE id = $2)"},
    {"publish", ""},
    {"export", ""},
    {"diagnose", "(SELECT submission_id FROM results WHERE id = $2)"},
});
inline std::string_view name_of(JobKind kind) { return job_kinds.at(static_cast<std::size_t>(kind)).name; }

struct Lease {
  JobKind kind = JobKind::grade;
  Id job = 0;
  Id subject = 0;
  std::int64_t tries = 0;  // this one included
  std::string token;
};

// What a worker is able to take.
struct WorkerAbility {
  std::vector<std::string> languages;
  std::vector<Id> declined;  // jobs that it has found it cannot do
  Millis least_wait = 0;     // it leaves younger jobs to others
};

namespace jobs {

// The SQL condition for a job that a worker holds.
constexpr std::string_view is_leased = "lease_token IS NOT NULL AND free_at > now_ms()";

// The end of a SELECT, so that a worker skips rows that another has locked, and does not wait or deadlock.
std::string unless_locked(const Connection& db);

// Does nothing if it is queued already. A job about a submission needs that one's language, and any other
// the one that is given.
void add(Connection& db, JobKind kind, Id subject, Id user, std::string_view language = "");
bool is_queued(Connection& db, JobKind kind, Id subject);
std::int64_t count_of_user(Connection& db, JobKind kind, Id user);
bool any_free(Connection& db, JobKind kind, const WorkerAbility& ability = {});
// The jobs of its kind that will be taken before it.
std::int64_t count_ahead(Connection& db, JobKind kind, Id subject);

std::optional<Lease> take(Connection& db, JobKind kind, const std::string& worker, Millis length,
                          const WorkerAbility& ability = {});
// These are false, and do nothing, if the lease has been lost.
bool is_held(Connection& db, const Lease& lease);
bool renew(Connection& db, const Lease& lease, Millis length);
bool finish(Connection& db, const Lease& lease);
// It may be taken again after `delay`.
bool release(Connection& db, const Lease& lease, bool spends_try, Millis delay);

// Records that this worker is unable to do the job, so that waiting users can be told why. `reason` is JSON.
void note_declined(Connection& db, const Lease& lease, const std::string& reason);

// A grading's finished tests, as JSON. Only those of the lease that holds the job are returned.
void note_progress(Connection& db, const Lease& lease, std::int64_t place, const std::string& test);
std::vector<std::string> progress_of(Connection& db, Id submission);
// Deletes the progress of every lease that has ended.
void sweep_progress(Connection& db);

}  // namespace jobs
}  // namespace judge

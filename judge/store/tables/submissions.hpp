// Submissions and their results. A result is never changed or deleted; a submission points to its current
// one.
#pragma once

#include <map>

#include "records/submission_kind.hpp"
#include "store/engine/database.hpp"

namespace judge {

struct StoredResult {
  Id id = 0;  // 0 if there is no result
  Id submission = 0;
  Id version_id = 0;
  std::int64_t version = 0;
  std::string verdict;
  Decimal score;
  std::int64_t time_ms = 0;
  std::int64_t memory_kib = 0;
  Millis judged_at = 0;
};

struct StoredSubmission {
  Id id = 0;
  Id user = 0;
  std::string user_name;
  std::string problem;
  std::optional<Id> setter;  // the problem's
  std::string filename;
  std::string language;
  std::string source_hash;
  Millis received_at = 0;
  bool being_judged = false;
  StoredResult result;
  std::optional<std::string> contest;
  std::optional<Id> team;
  std::optional<Id> organiser;  // the contest's
  std::optional<Id> pinned_version;
  std::int64_t place = 0;  // the problem's position in the contest
  bool counts = false;     // in the standings, or in those of a virtual participant
};

// What a list shows beside a submission. A worker may not read it.
struct SubmissionContext {
  SubmissionKind kind = SubmissionKind::practice;
  std::string full_name;            // of its author
  std::optional<std::string> team;  // the name of the team that it was made for
};

struct ExplanationSummary {
  std::string mistake;               // empty if none was named
  std::optional<std::int64_t> size;  // of the counterexample, in cells or else bytes
  bool unfinished = false;           // the search ran out of time or failed
};

// A user who is not an admin. They may see their own submissions and their team's. A setter may also see the
// submissions to their problems and to their contests, and a co-organiser those in their contests,
// except to a problem on which they are competing in another contest.
struct SubmissionReader {
  Id user = 0;
  bool is_setter = false;
  bool is_co_organiser = false;
};

struct SubmissionFilter {
  std::optional<SubmissionReader> reader;
  std::optional<Id> user;
  std::optional<std::string> problem;
  std::optional<std::string> verdict;
  std::optional<std::string> contest;
  std::optional<Id> team;  // its submissions count as the user's
  std::optional<std::string>
      search;  // part of its author's login or name; in a `contest`, or of the team's name
  std::optional<SubmissionKind> kind;
  Id before = INT64_MAX;
  std::int64_t most = 50;
};

struct ProblemProgress {
  bool solved = false;
  Decimal best_score;
  std::int64_t submissions = 0;
  Id latest_submission = 0;
};

namespace submissions {

// Uses only the user, problem, filename, language, time, contest and team of `submission`.
Id add(Connection& db, const StoredSubmission& submission, std::string_view source,
       const std::optional<std::string>& idempotency_key);
// Copies into a contest, for that team, the user's submissions to its problems that were made outside it
// between those two times, unless it has them already. Returns the ids of the copies, which have no result
// yet.
std::vector<Id> copy_into(Connection& db, const std::string& contest, Id team, Id user, Millis from,
                          Millis until);
// Makes the user's submissions in a contest count for that team, if they were made between those two times
// and count for no team.
void give_to_team(Connection& db, const std::string& contest, Id team, Id user, Millis from, Millis until);
// The secret seed of its contest's own tests, or "" if the contest has none.
std::string test_seed_of(Connection& db, Id submission);
// With a `reader`, nothing if they may not see it.
std::optional<StoredSubmission> with_id(Connection& db, Id id,
                                        const std::optional<SubmissionReader>& reader = {});
std::optional<StoredSubmission> with_key(Connection& db, Id user, const std::string& idempotency_key);
// The newest first.
std::vector<StoredSubmission> list(Connection& db, const SubmissionFilter& filter);
SubmissionContext context_of(Connection& db, Id submission);
std::string source_of(Connection& db, Id submission);
// The age of the user's newest submission, after skipping that many.
std::optional<Millis> age_of_earlier(Connection& db, Id user, std::int64_t skipped);
// The keys are problem ids.
std::map<std::string, ProblemProgress> progress_of(Connection& db, Id user);
// The problems of the latest thousand submissions, starting with the latest.
std::vector<std::string> recent_problems(Connection& db);

Id add_result(Connection& db, const StoredResult& result, const std::vector<Decimal>& points,
              const std::string& detail);
std::vector<Decimal> points_in(std::string_view stored);
// False if its submission's current result is from a later version of the problem. In a contest, false if it
// is not from the pinned version.
bool may_adopt(Connection& db, const StoredResult& offered);
// Makes it the current result if `may_adopt` allows that. Returns the submission as it is afterwards.
StoredSubmission adopt(Connection& db, Id result);
bool was_adopted(Connection& db, Id result);
StoredResult result_with_id(Connection& db, Id id);
// The results that have been current, the newest first.
std::vector<StoredResult> history_of(Connection& db, Id submission);
// A ResultDetail in its stored form.
std::string detail_of(Connection& db, Id result);

void add_explanation(Connection& db, Id result, const ExplanationSummary& summary, const std::string& detail);
// Replaces an explanation by one that has the same counterexample, and also its cause.
void complete_explanation(Connection& db, Id result, const ExplanationSummary& summary,
                          const std::string& detail);
std::optional<ExplanationSummary> explanation_summary(Connection& db, Id result);
// An ExplanationRecord in its stored form.
std::optional<std::string> explanation_of(Connection& db, Id result);

// For a query that joins `results` and `versions` under these names.
std::string result_columns(const std::string& results, const std::string& versions);
StoredResult result_in(Row& row);

}  // namespace submissions
}  // namespace judge

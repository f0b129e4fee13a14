// A rejudge grades submissions again. Its results are only a preview until it is applied.
#pragma once

#include "store/tables/submissions.hpp"

namespace judge {

struct Rejudge {
  Id id = 0;
  // It covers its submission, or else all of its contest's, or else all of its problem's.
  std::optional<std::string> problem;
  std::optional<std::string> contest;
  std::optional<Id> submission;
  std::optional<Id> version_id;  // for the submissions whose version no contest pins
  std::optional<Id> asked_by;
  std::optional<std::int64_t> version;
  std::optional<Id> setter;     // the problem's
  std::optional<Id> organiser;  // the contest's
  std::string state;            // open, applied or discarded
  Millis asked_at = 0;
  std::int64_t total = 0;
  std::int64_t judged = 0;
};

struct RejudgeItem {
  Id id = 0;
  Id rejudge = 0;
  Id submission = 0;
  std::string user_name;
  StoredResult before;
  StoredResult after;
};

// Submissions that a rejudge grades on the version that their contest pins, and not on its own.
struct PinnedItems {
  std::string contest;
  std::int64_t version = 0;
  std::int64_t count = 0;
};

namespace rejudges {

// Adds it with an item for each submission that it covers. If a rejudge with the same scope is already open,
// the missing items are added to that one instead. Uses only the members of `rejudge` up to `asked_by`.
Id open(Connection& db, const Rejudge& rejudge);
std::optional<Rejudge> with_id(Connection& db, Id id);
// The newest first. With a `reader`, only the rejudges of their problems and contests.
std::vector<Rejudge> list(Connection& db, const std::optional<SubmissionReader>& reader, std::int64_t most);
std::vector<RejudgeItem> items_of(Connection& db, Id rejudge);
std::vector<PinnedItems> pinned_items_of(Connection& db, const Rejudge& rejudge);
RejudgeItem item_with_id(Connection& db, Id item);
void set_outcome(Connection& db, Id item, Id result);
// Records each submission's current result, and deletes the remaining jobs.
void close(Connection& db, Id rejudge, std::string_view state);

}  // namespace rejudges
}  // namespace judge

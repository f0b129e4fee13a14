// Reading submissions. A submission's source and results are for its author, admins and the problem's setter.
// In a contest, they are also for the author's teammates and the organisers. Homework is also for its
// course's staff.
#pragma once

#include "records/explanation_record.hpp"
#include "records/submission_record.hpp"
#include "service/site.hpp"
#include "store/tables/submissions.hpp"

namespace judge {

// The one that the field `id` names. Throws Refusal if there is none, or if the caller may not see it.
StoredSubmission readable_submission(Connection& db, const Caller& caller, const Fields& fields);
std::optional<StoredSubmission> find_readable_submission(Connection& db, const Caller& caller, Id id);
// Nothing for an admin, who may see every submission. Throws Refusal.
std::optional<SubmissionReader> reader_for(const Caller& caller);
bool may_rejudge(Connection& db, const Caller& caller, const StoredSubmission& submission);

// The caller must be allowed to see the submission.
SubmissionSummary visible_summary(Connection& db, const Site& site, const Caller& caller,
                                  const StoredSubmission& submission);
// The result must have an explanation, and the caller must be allowed to see its submission.
ExplanationRecord visible_explanation(Site& site, const Caller& caller, Id result);

struct ExplanationSoFar {
  ExplanationStatus status = ExplanationStatus::none;
  std::optional<ExplanationRecord> record;  // while it is pending, this has at most the counterexample

  [[nodiscard]] json::object to_json(Locale locale) const;
};

ExplanationSoFar explanation_so_far(Site& site, const Caller& caller, const Fields& fields);

// These two throw Refusal if there is no such submission, or if the caller may not see it.
SubmissionRecord visible_submission(Site& site, const Caller& caller, const Fields& fields);
NamedFile source_of(Site& site, const Caller& caller, const Fields& fields);

UseCase list_submissions;
UseCase show_submission;
UseCase show_explanation;

}  // namespace judge

// What a worker does for each kind of job. To add a kind, list it in store/queue/jobs.hpp, write its two
// functions in a file of this folder, and add its row here.
//
// A job works outside any transaction, and returns what is to be written. The worker writes that in the one
// transaction that also deletes the job.
#pragma once

#include <algorithm>

#include "service/site.hpp"
#include "store/queue/jobs.hpp"
#include "testset/judge_context.hpp"

namespace judge {

struct Completion {
  std::function<void(Connection&)> write;
  std::optional<Id> submission;  // whose watchers are notified afterwards
};

// Throws if the judge fails, so that the job is tried again.
using PerformJob = Completion(Site& site, const JudgeContext& judge, const Lease& lease);
// What to store for a job that has used all its tries.
using AbandonJob = Completion(Site& site, const Lease& lease, const Message& reason);

// Who waits for the result. scheduling.hpp decides by this when a job is taken, and its share of the slots.
enum class Urgency {
  interactive,  // a learner who is editing
  submission,   // a learner who has submitted
  staff,        // a setter
  background,   // nobody in particular
  later,        // a learner who has a counterexample to work with
};

struct JobType {
  JobKind kind;
  Urgency urgency;
  PerformJob* perform;
  AbandonJob* abandon;
  // It works until its budget is spent. A worker that is stopping puts it back in the queue rather than wait.
  bool has_time_budget = false;
  // Its result depends on rows other than its subject's, so no other write may run beside it.
  bool writes_exclusively = false;
};

PerformJob run_source, grade_submission, publish_upload, export_version, explain_result, diagnose_result;
AbandonJob abandon_run, abandon_grading, abandon_publication, abandon_export, abandon_explanation,
    abandon_diagnosis;

// In the order in which a worker looks for them.
inline constexpr std::array<JobType, job_kinds.size()> job_types{{
    {JobKind::run, Urgency::interactive, run_source, abandon_run},
    {JobKind::grade, Urgency::submission, grade_submission, abandon_grading},
    {.kind = JobKind::publish,
     .urgency = Urgency::staff,
     .perform = publish_upload,
     .abandon = abandon_publication,
     .writes_exclusively = true},
    {JobKind::export_problem, Urgency::staff, export_version, abandon_export},
    {JobKind::rejudge, Urgency::background, grade_submission, abandon_grading},
    {.kind = JobKind::explain,
     .urgency = Urgency::background,
     .perform = explain_result,
     .abandon = abandon_explanation,
     .has_time_budget = true},
    {.kind = JobKind::diagnose,
     .urgency = Urgency::later,
     .perform = diagnose_result,
     .abandon = abandon_diagnosis,
     .has_time_budget = true},
}};
static_assert(job_types.back().perform != nullptr, "every kind of job needs a row");

inline const JobType& type_of(JobKind kind) { return *std::ranges::find(job_types, kind, &JobType::kind); }

// Makes a result the current one of its submission, and queues the explanation of a failure.
void make_result_current(Connection& db, Id result);

}  // namespace judge

// What each kind of job does. A task reads and computes, and returns its writes, which the worker makes in
// the one transaction that also ends the job.
#pragma once

#include <functional>
#include <stop_token>

#include "grading/grader.hpp"
#include "service/site.hpp"
#include "store/jobs.hpp"

namespace judge {

struct Workbench {
  Site& site;
  SlotPool& pool;
  Compiler& compiler;
  std::stop_token stop;  // cuts an explanation short
};

struct Completion {
  std::function<void(Connection&)> write;
  std::optional<Id> submission;  // to tell its watchers
};

// Throws if the judge fails, so that the job is tried again.
Completion perform(const Workbench& bench, const Lease& lease);
// What to record of a job that has used up its tries.
Completion give_up(Site& site, const Lease& lease, const Message& reason);

// Makes a result current, and queues the explanation of a failure.
void adopt_result(Connection& db, Id result);

}  // namespace judge

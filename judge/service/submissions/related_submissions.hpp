// What can be learnt from one author's several submissions to one problem.
#pragma once

#include <vector>

#include "records/submission_record.hpp"
#include "service/site.hpp"

namespace judge {

// The distinct inputs on which the caller's latest submissions to `problem` were shown to fail, newest first.
// It has only those that the caller may see now, and that are whole and still valid.
UseCase list_counterexamples;

// The author's latest other submissions to the problem of the submission `id`, newest first, as far as the
// caller may see them.
std::vector<SubmissionSummary> other_attempts(Site& site, const Caller& caller, const Fields& fields);

}  // namespace judge

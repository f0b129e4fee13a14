// Submissions and trial runs. Source and results are for their owner, admins and the problem's setter.
#pragma once

#include "service/site.hpp"

namespace judge {

// With an `idempotency_key` that the user has sent before, gives that submission again.
UseCase submit;
UseCase list_submissions;
UseCase show_submission;
UseCase show_explanation;
// As it was sent. Throws Refusal.
NamedFile source_of(Site& site, const Caller& caller, const Fields& fields);

UseCase start_run;
UseCase show_run;

}  // namespace judge

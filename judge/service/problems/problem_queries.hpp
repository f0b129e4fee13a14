// Finding and reading published problems.
#pragma once

#include "service/settings_file.hpp"
#include "service/site.hpp"
#include "store/tables/submissions.hpp"

namespace judge {

// At their newest versions. A problem that fails to load is logged and left out. Their specs may be read, but
// not their files.
std::vector<LoadedVersion> problems_where(Site& site,
                                          const std::function<bool(const ProblemVersion&)>& is_wanted);
// Those that the caller may see, in learning order.
std::vector<LoadedVersion> visible_problems(Site& site, const Caller& caller);
// Finds a problem by its id, or else by an alias. Throws Refusal.
LoadedVersion find_problem(Site& site, const Caller& caller, const std::string& name);
// Whether the caller may put the problem, or another version of it, into a contest or a course. Seeing it in
// another one is not enough.
inline bool may_assign(const Caller& caller, const ProblemVersion& problem) {
  return !problem.hidden || caller.manages(problem.setter);
}
std::vector<LoadedVersion> assignable_problems(Site& site, const Caller& caller);
// By its id, or else by an alias. Throws BadInput.
ProblemVersion problem_among(const std::vector<LoadedVersion>& all, const PlacedName& name);
// The problem that the field `problem` names. Throws Refusal unless the caller is its setter or an admin.
ProblemVersion managed_version(Site& site, const Caller& caller, const Fields& fields);

// By problem id. Empty for a caller with no account.
std::map<std::string, ProblemProgress> progress_for(Site& site, const Caller& caller);
// Adds the problem's version and the caller's progress, and for its setter the details of its publication.
void add_callers_view(json::object& record, const ProblemVersion& problem, const Caller& caller,
                      const std::map<std::string, ProblemProgress>& progress);

// The statement and samples, with the caller's progress on the problem.
json::object problem_json(Site& site, const Caller& caller, const LoadedVersion& found);

UseCase show_problem;
UseCase change_problem;
UseCase list_languages;

}  // namespace judge

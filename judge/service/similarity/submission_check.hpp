// The similarity check of submissions, for a contest or a homework. The caller has checked who is asking. It
// only reads, and holds no connection while it computes.
#pragma once

#include <string>
#include <vector>

#include "service/site.hpp"
#include "similarity/check.hpp"

namespace judge {

struct CheckedProblem {
  ProblemVersion version;
  std::string label;
};

struct CheckedSubmission {
  Id id = 0;
  std::string problem;
  Millis received_at = 0;
  Decimal score;
  // Submissions with the same number are never paired: those of one user, and those of team-mates.
  Id student = 0;
  std::string team;  // the name, if it is from a team
  std::string name;  // its author's, if that is not to be taken from the account
};

struct CheckedWork {
  std::vector<CheckedProblem> problems;
  std::vector<CheckedSubmission> submissions;  // in any order
};

// The code that the editor starts with, in each language.
std::vector<ComparedSource> starters_of(const Spec& spec, const Languages& languages);

// {"problems": [...]}, each with its closest pairs. The field `limit` says how many.
json::object similarity_of(Site& site, const Caller& caller, const Fields& fields, const CheckedWork& work);

// The two submissions that the fields `a` and `b` name, with their sources and matching passages. The earlier
// one is returned as "a". Throws Refusal unless they are from different students and to the same problem.
json::object similar_pair_of(Site& site, const Caller& caller, const Fields& fields, const CheckedWork& work);

}  // namespace judge

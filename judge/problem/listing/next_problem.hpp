// Chooses the problem that a learner should try next. It continues from their latest submission, so that
// someone who skips a hard problem is not sent back to it until they reach the end of its track.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "problem/listing/curriculum.hpp"

namespace judge {

// What one learner has done. The keys are problem ids.
struct StudyProgress {
  std::set<std::string> solved;
  std::map<std::string, std::int64_t> latest_submission;  // a later one has a higher number
};

struct NextProblem {
  ProblemSummary problem;
  const Track* track = nullptr;  // null if it is in none
};

// The first unsolved problem from the one that was submitted last, or else the first unsolved one before
// that. Nothing if all are solved.
std::optional<ProblemSummary> next_among(const std::vector<ProblemSummary>& problems,
                                         const StudyProgress& progress);

// Looks in the track that has the latest submission, then in the other tracks in order, and last among the
// problems that are in no track.
std::optional<NextProblem> next_in_curriculum(const Curriculum& curriculum,
                                              const std::vector<ProblemSummary>& available,
                                              const StudyProgress& progress);

}  // namespace judge

#include "problem/listing/next_problem.hpp"

#include <algorithm>

namespace judge {
namespace {

// 0 if there is none.
std::int64_t latest_submission_to(const ProblemSummary& problem, const StudyProgress& progress) {
  const auto found = progress.latest_submission.find(problem.id);
  return found == progress.latest_submission.end() ? 0 : found->second;
}

// The same items, starting at the first one with the latest submission.
template <class Item, class Latest>
std::vector<Item> from_latest(std::vector<Item> items, const Latest& latest_of) {
  std::ranges::rotate(items, std::ranges::max_element(items, {}, latest_of));
  return items;
}

}  // namespace

std::optional<ProblemSummary> next_among(const std::vector<ProblemSummary>& problems,
                                         const StudyProgress& progress) {
  const auto latest = [&](const ProblemSummary& problem) { return latest_submission_to(problem, progress); };
  for (const ProblemSummary& problem : from_latest(problems, latest)) {
    if (!progress.solved.contains(problem.id)) return problem;
  }
  return std::nullopt;
}

std::optional<NextProblem> next_in_curriculum(const Curriculum& curriculum,
                                              const std::vector<ProblemSummary>& available,
                                              const StudyProgress& progress) {
  struct Candidate {
    const Track* track = nullptr;
    std::vector<ProblemSummary> problems;
    std::int64_t latest = 0;
  };
  std::vector<Candidate> candidates;
  for (const Track& track : curriculum.tracks) {
    Candidate& candidate = candidates.emplace_back(Candidate{&track, problems_of(track, available)});
    for (const ProblemSummary& problem : candidate.problems)
      candidate.latest = std::max(candidate.latest, latest_submission_to(problem, progress));
  }
  candidates = from_latest(std::move(candidates), &Candidate::latest);
  candidates.push_back({nullptr, available});
  for (const Candidate& candidate : candidates) {
    if (auto problem = next_among(candidate.problems, progress))
      return NextProblem{std::move(*problem), candidate.track};
  }
  return std::nullopt;
}

}  // namespace judge

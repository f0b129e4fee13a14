#include "service/submissions/stored_results.hpp"

#include "base/date_time.hpp"
#include "store/queue/jobs.hpp"

namespace judge {

std::vector<std::string> verdict_codes() {
  std::vector<std::string> codes(static_cast<std::size_t>(Verdict::je) + 1);
  for (std::size_t i = 0; i < codes.size(); ++i) codes[i] = code_of(static_cast<Verdict>(i));
  return codes;
}

ResultSummary summary_of(const StoredResult& result) {
  if (result.id == 0) return {};
  return {.verdict = verdict_from_code(result.verdict),
          .score = result.score,
          .time = std::chrono::milliseconds(result.time_ms),
          .memory = kibibytes(result.memory_kib),
          .version = result.version,
          .judged_at = iso_time(result.judged_at)};
}

ResultDetail read_detail(Connection& db, Id result) {
  return from_stored<ResultDetail>(submissions::detail_of(db, result));
}

// Read in this order: each job is deleted in the transaction that stores its part and queues the next job.
ExplanationProgress explanation_progress(Connection& db, Id result) {
  if (jobs::is_queued(db, JobKind::explain, result)) return {ExplanationStatus::pending};
  const bool awaits_cause = jobs::is_queued(db, JobKind::diagnose, result);
  std::optional<ExplanationSummary> summary = submissions::explanation_summary(db, result);
  if (!summary) return {};
  return {awaits_cause ? ExplanationStatus::pending : ExplanationStatus::ready, std::move(summary)};
}

std::vector<Decimal> subtask_points_of(Connection& db, Id result) {
  std::vector<Decimal> points;
  for (const SubtaskRecord& subtask : read_detail(db, result).subtasks) points.push_back(subtask.max_points);
  return points;
}

}  // namespace judge

// Reads the records of results from the database.
#pragma once

#include <string>
#include <vector>

#include "records/submission_record.hpp"
#include "store/tables/submissions.hpp"

namespace judge {

// "AC" to "JE".
std::vector<std::string> verdict_codes();

ResultSummary summary_of(const StoredResult& result);
ResultDetail read_detail(Connection& db, Id result);

// What each subtask was worth in the version that gave this result.
std::vector<Decimal> subtask_points_of(Connection& db, Id result);

struct ExplanationProgress {
  ExplanationStatus status = ExplanationStatus::none;  // pending until both of its parts are stored
  std::optional<ExplanationSummary> summary;           // set once the first part is

  [[nodiscard]] bool has_counterexample() const { return summary && summary->size; }
};

ExplanationProgress explanation_progress(Connection& db, Id result);

}  // namespace judge

// A submission, as the API gives it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "records/result_record.hpp"
#include "records/submission_kind.hpp"

namespace judge {

enum class SubmissionStatus { queued, judging, done };
constexpr std::array<std::string_view, 3> json_names(SubmissionStatus /*status*/) {
  return {"queued", "judging", "done"};
}

enum class ExplanationStatus { none, pending, ready, withheld };
constexpr std::array<std::string_view, 4> json_names(ExplanationStatus /*status*/) {
  return {"none", "pending", "ready", "withheld"};
}

// A member is empty if there is no result yet, or if it is withheld.
struct ResultSummary {
  std::optional<Verdict> verdict;
  std::optional<Decimal> score;
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  std::optional<std::int64_t> version;   // of the problem
  std::optional<std::string> judged_at;  // ISO 8601

  static void fields(auto& self, const auto& field) {
    field("verdict", self.verdict);
    field("score", self.score);
    field("time_ms", self.time);
    field("memory_kib", self.memory);
    field("version", self.version);
    field("judged_at", self.judged_at);
  }
};

// One row of a list of submissions.
struct SubmissionSummary {
  std::int64_t id = 0;
  SubmissionStatus status = SubmissionStatus::queued;
  std::string problem;
  std::optional<std::string> contest;
  std::optional<std::string> label;  // the problem's letter in that contest
  bool counts = false;               // in that contest's standings
  SubmissionKind kind = SubmissionKind::practice;
  std::optional<std::string> team;  // the name of the team that it was made for
  bool withheld = false;
  std::string user;
  std::string full_name;  // of that user; "" if they have none
  std::string filename;
  std::string language;
  std::string language_name;
  std::string received_at;  // ISO 8601
  ResultSummary result;

  static void fields(auto& self, const auto& field) {
    field("id", self.id);
    field("status", self.status);
    field("problem", self.problem);
    field("contest", self.contest);
    field("label", self.label);
    field("counts", self.counts);
    field("kind", self.kind);
    field("team", self.team);
    field("withheld", self.withheld);
    field("user", self.user);
    field("full_name", self.full_name);
    field("filename", self.filename);
    field("language", self.language);
    field("language_name", self.language_name);
    field("received_at", self.received_at);
    ResultSummary::fields(self.result, field);
  }
};

struct SubmissionRecord {
  SubmissionSummary summary;
  std::vector<ResultSummary> history;  // the results that rejudges have replaced
  ExplanationStatus explanation = ExplanationStatus::none;
  bool has_counterexample = false;  // it can be read while the rest of the explanation is pending
  bool may_rejudge = false;
  ResultDetail detail;
  // These two are set until it has a result.
  std::optional<std::int64_t> ahead;  // how many submissions are before it in the queue
  std::optional<bool> no_worker;      // whether no running worker can grade it
  Message title;                      // of the problem

  static void fields(auto& self, const auto& field) {
    SubmissionSummary::fields(self.summary, field);
    field("history", self.history);
    field("explanation", self.explanation);
    field("has_counterexample", self.has_counterexample, if_set);
    field("may_rejudge", self.may_rejudge);
    ResultDetail::fields(self.detail, field);
    field("ahead", self.ahead, if_set);
    field("no_worker", self.no_worker, if_set);
    field("title", self.title);
  }

  [[nodiscard]] bool is_done() const { return summary.status == SubmissionStatus::done; }
};

}  // namespace judge

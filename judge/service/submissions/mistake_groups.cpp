#include "service/submissions/mistake_groups.hpp"

#include <set>

#include "service/submissions/stored_results.hpp"
#include "service/submissions/submission_queries.hpp"

namespace judge {
namespace {

struct MistakeKey {
  std::string mistake;
  // These two are set only if no mistake was named.
  std::string verdict;
  bool unfinished = false;  // the search ran out of time, or failed

  auto operator<=>(const MistakeKey&) const = default;
};

MistakeKey key_of(const FailedAttempt& attempt, const ExplanationSummary& summary) {
  if (!summary.mistake.empty()) return {summary.mistake};
  return {"", attempt.verdict, summary.unfinished};
}

struct MistakeGroup {
  std::set<std::string> senders;
  std::int64_t submissions = 0;
  const FailedAttempt* example = nullptr;
  std::int64_t size = INT64_MAX;
};

}  // namespace

void add_mistake_groups(json::object& record, Site& site, const Caller& caller,
                        const std::vector<FailedAttempt>& attempts, std::string_view senders_key) {
  std::map<MistakeKey, MistakeGroup> groups;
  std::int64_t unexplained = 0;
  for (const FailedAttempt& attempt : attempts) {
    const auto [status, summary] = site.database->read(explanation_progress, attempt.result);
    if (status != ExplanationStatus::ready) {
      ++unexplained;
      continue;
    }
    MistakeGroup& group = groups[key_of(attempt, *summary)];
    group.senders.insert(attempt.sender);
    ++group.submissions;
    const std::int64_t size = summary->size.value_or(INT64_MAX);
    if (group.example == nullptr || size < group.size)
      std::tie(group.example, group.size) = std::pair(&attempt, size);
  }
  std::multimap<std::pair<bool, std::int64_t>, json::object> commonest;  // named mistakes come first
  for (const auto& [key, group] : groups) {
    const FailedAttempt& example = *group.example;
    commonest.emplace(
        std::pair(key.mistake.empty(), -std::ssize(group.senders)),
        json::object{
            {"mistake", key.mistake.empty() ? json::value() : json::value(key.mistake)},
            {"unfinished", key.unfinished},
            {"verdict", example.verdict},
            {senders_key, json_texts({group.senders.begin(), group.senders.end()})},
            {"submissions", group.submissions},
            {"submission", example.submission},
            {"explained", json_of(visible_explanation(site, caller, example.result), caller.locale)}});
  }
  json::array mistakes;
  for (auto& [order, mistake] : commonest) mistakes.emplace_back(std::move(mistake));
  record["mistakes"] = std::move(mistakes);
  record["unexplained"] = unexplained;
}

}  // namespace judge

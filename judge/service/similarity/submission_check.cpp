#include "service/similarity/submission_check.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text/text.hpp"
#include "problem/starter/starter.hpp"
#include "similarity/check_record.hpp"
#include "store/tables/submissions.hpp"

namespace judge {
namespace {

using SubmissionList = std::vector<const CheckedSubmission*>;

bool was_earlier(const CheckedSubmission* one, const CheckedSubmission* other) {
  return std::tie(one->received_at, one->id) < std::tie(other->received_at, other->id);
}

// A copy may be replaced by a later submission, and what was copied may be an early one. So the check takes
// a student's first submission, the first with their best score, and their last three. `all` is in order of
// time, and the result may have repeats.
SubmissionList versions_to_compare(const SubmissionList& all) {
  const auto score_of = [](const CheckedSubmission* each) { return each->score.millionths; };
  SubmissionList chosen(all.end() - std::min<std::ptrdiff_t>(3, std::ssize(all)), all.end());
  chosen.insert(chosen.end(), {all.front(), *std::ranges::max_element(all, {}, score_of)});
  return chosen;
}

// The check of one problem. Its sources are in order of time, so the first of a pair is the earlier.
class ProblemCheck {
 public:
  ProblemCheck(Site& site, const CheckedWork& work, const CheckedProblem& problem,
               const SubmissionList& also = {})
      : site_(site),
        loaded_{problem.version, site.problem_cache.open_if_loadable(problem.version)},
        label_(problem.label),
        attempts_(attempts_at(problem, work)),
        compared_(compared_with(also)),
        check_(read_sources(), starters()) {}

  [[nodiscard]] json::object problem_record(Locale locale) const {
    return {{"id", loaded_.problem_version.id}, {"label", label_}, {"title", loaded_.title(locale)}};
  }

  [[nodiscard]] json::object closest_pairs_record(std::size_t most) const {
    return shortlist_record(check_, shortlist_of(check_, OwnSources::versions, most), recorder());
  }

  [[nodiscard]] json::object pair_record(const CheckedSubmission* a, const CheckedSubmission* b) const {
    const auto place_of = [&](const CheckedSubmission* each) {
      return static_cast<std::size_t>(std::ranges::find(compared_, each) - compared_.begin());
    };
    json::object record = evidence_record(check_, place_of(a), place_of(b), recorder());
    record["typical_similarity"] = check_.typical_similarity();
    record["few_students"] = check_.student_count() < SimilarityCheck::few_students;
    return record;
  }

 private:
  static std::map<Id, SubmissionList> attempts_at(const CheckedProblem& problem, const CheckedWork& work) {
    std::map<Id, SubmissionList> attempts;
    for (const CheckedSubmission& each : work.submissions) {
      if (each.problem == problem.version.id) attempts[each.student].push_back(&each);
    }
    for (auto& [student, all] : attempts) std::ranges::sort(all, was_earlier);
    return attempts;
  }

  [[nodiscard]] SubmissionList compared_with(SubmissionList compared) const {
    for (const auto& [student, all] : attempts_)
      std::ranges::copy(versions_to_compare(all), std::back_inserter(compared));
    std::ranges::sort(compared, was_earlier);
    compared.erase(std::ranges::unique(compared).begin(), compared.end());
    return compared;
  }

  // The language may have been removed from the config since.
  [[nodiscard]] const Lexicon& lexicon_of(const StoredSubmission& submission) const {
    const std::vector<Language>& all = site_.config.languages.all();
    const auto language = std::ranges::find(all, submission.language, &Language::id);
    return lexicon_for(language == all.end() ? submission.filename : language->source);
  }

  // It fills `stored_`.
  std::vector<ComparedSource> read_sources() {
    constexpr std::size_t sources_in_a_read = 50;
    std::vector<ComparedSource> sources(compared_.size());
    stored_.resize(compared_.size());
    for (std::size_t first = 0; first < sources.size(); first += sources_in_a_read) {
      site_.database->read([&](Connection& db) {
        for (std::size_t at = first; at < std::min(first + sources_in_a_read, sources.size()); ++at) {
          stored_[at] = submissions::with_id(db, compared_[at]->id).value();
          sources[at].text = submissions::source_of(db, compared_[at]->id);
        }
      });
    }
    std::map<Id, std::size_t> numbers;
    for (std::size_t at = 0; at < sources.size(); ++at) {
      sources[at] = {decode_text(sources[at].text), &lexicon_of(stored_[at]),
                     numbers.emplace(compared_[at]->student, numbers.size()).first->second};
    }
    return sources;
  }

  [[nodiscard]] std::vector<ComparedSource> starters() const {
    return loaded_.loaded ? starters_of(loaded_.spec(), site_.config.languages)
                          : std::vector<ComparedSource>();
  }

  [[nodiscard]] SourceRecorder recorder() const {
    return [this](std::size_t source) {
      const CheckedSubmission& each = *compared_[source];
      const StoredSubmission& stored = stored_[source];
      const std::string name =
          each.name.empty() ? site_.database->read(users::with_id, stored.user).value().full_name : each.name;
      return json::object{
          {"submission", stored.id},
          {"user", stored.user_name},
          {"name", name.empty() || name == stored.user_name ? json::value() : json::value(name)},
          {"team", each.team.empty() ? json::value() : json::value(each.team)},
          {"language", stored.language},
          {"verdict", stored.result.id == 0 ? json::value() : json::value(stored.result.verdict)},
          {"received_at", iso_time(stored.received_at)},
          {"first_attempt_at", iso_time(attempts_.at(each.student).front()->received_at)}};
    };
  }

  Site& site_;
  LoadedVersion loaded_;
  std::string label_;
  std::map<Id, SubmissionList> attempts_;  // of each student, in order of time
  SubmissionList compared_;
  std::vector<StoredSubmission> stored_;  // of each of those
  SimilarityCheck check_;
};

}  // namespace

std::vector<ComparedSource> starters_of(const Spec& spec, const Languages& languages) {
  std::vector<ComparedSource> starters;
  for (const Language& language : languages.all()) {
    // The locale changes only the comments.
    starters.push_back({starter_for(spec, language, Locale::en), &lexicon_for(language.source)});
  }
  return starters;
}

json::object similarity_of(Site& site, const Caller& caller, const Fields& fields, const CheckedWork& work) {
  const auto most = static_cast<std::size_t>(fields.has("limit") ? fields.integer("limit", 1, 1000) : 20);
  json::array records;
  for (const CheckedProblem& problem : work.problems) {
    // Checks run one at a time, so one that nobody waits for must not delay the next.
    if (caller.has_disconnected && caller.has_disconnected()) throw conflict(message("similarity.abandoned"));
    const ProblemCheck check(site, work, problem);
    json::object record = check.problem_record(caller.locale);
    const json::object pairs = check.closest_pairs_record(most);
    record.insert(pairs.begin(), pairs.end());
    records.emplace_back(std::move(record));
  }
  return {{"problems", std::move(records)}};
}

json::object similar_pair_of(Site& site, const Caller& caller, const Fields& fields,
                             const CheckedWork& work) {
  SubmissionList both;
  for (const char* name : {"a", "b"}) {
    const Id id = fields.id(name);
    const auto found = std::ranges::find(work.submissions, id, &CheckedSubmission::id);
    if (found == work.submissions.end()) throw not_found(message("similarity.not_checked", id));
    both.push_back(&*found);
  }
  std::ranges::sort(both, was_earlier);
  const auto problem = std::ranges::find(work.problems, both[0]->problem,
                                         [](const CheckedProblem& each) { return each.version.id; });
  if (problem == work.problems.end() || both[0]->problem != both[1]->problem ||
      both[0]->student == both[1]->student)
    throw not_found(message("similarity.not_a_pair"));
  const ProblemCheck check(site, work, *problem, both);
  json::object record = check.pair_record(both[0], both[1]);
  record["problem"] = check.problem_record(caller.locale);
  return record;
}

}  // namespace judge

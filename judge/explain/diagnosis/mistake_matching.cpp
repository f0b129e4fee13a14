#include "explain/diagnosis/mistake_matching.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include <spdlog/spdlog.h>

#include "base/parallel.hpp"
#include "explain/search/probes.hpp"

namespace judge {
namespace {

constexpr double least_score = 0.8;
constexpr double least_lead = 0.15;
constexpr double least_screening_score = 0.5;
constexpr std::size_t screening_inputs = 3;
constexpr std::size_t extra_inputs = 10;
constexpr std::size_t draws_per_round = 600;
constexpr std::size_t first_draw = 10'000;

struct ScoredCandidate {
  std::string mistake;
  const Variant* variant = nullptr;
  KnownWrong* known = nullptr;
  std::size_t either_fails = 0;  // inputs that it or the program fails
  std::size_t both_fail = 0;
  std::size_t same_failure = 0;  // inputs that both fail in the same way
  std::size_t compared = 0;

  [[nodiscard]] double score() const {
    return either_fails == 0
               ? 0
               : static_cast<double>(both_fail + same_failure) / static_cast<double>(2 * either_fails);
  }

  void count(const RunSummary& own, const RunSummary& program) {
    if (own.kind == RunSummary::Kind::unknown) return;
    ++compared;
    either_fails += own.fails() || program.fails() ? 1U : 0U;
    both_fail += own.fails() && program.fails() ? 1U : 0U;
    same_failure += own.fails() && own == program ? 1U : 0U;
  }
};

class MistakeMatcher {
 public:
  MistakeMatcher(const MistakeCandidates& sources, std::vector<ObservedRunPtr> evidence)
      : sources_(sources),
        runner_(sources.runner),
        problem_(runner_.problem()),
        evidence_(std::move(evidence)) {}

  MistakeMatch run() {
    for (const Variant& variant : sources_.variants) candidates_.push_back({variant.mistake, &variant});
    add_known_wrong();
    // Compare on the probes first: those results are cached, and they eliminate most candidates.
    std::vector<ObservedRunPtr> probes;
    std::vector<ObservedRunPtr> others;
    for (const ObservedRunPtr& observed : evidence_)
      (sources_.probes.contains(observed->input.text) ? probes : others).push_back(observed);
    compare_on(probes);
    compare_on(others);
    for (int round = 0; round < 3 && sources_.sampler != nullptr && runner_.has_time(); ++round) {
      const std::vector<ObservedRunPtr> more = run_on_new_inputs(round);
      if (more.empty()) break;
      evidence_.insert(evidence_.end(), more.begin(), more.end());
      compare_on(more);
    }
    return result();
  }

 private:
  [[nodiscard]] RunSummary program_summary(const ObservedRun& observed) const {
    return summary_of_run(problem_, observed.run, observed.expected);
  }

  [[nodiscard]] RunSummary candidate_summary(const ScoredCandidate& candidate,
                                             const ObservedRun& observed) const {
    return candidate.known != nullptr
               ? candidate.known->summary_on(observed)
               : summary_of_run(problem_, *candidate.variant, observed.input.instance, observed.expected);
  }

  // Tries each known-wrong solution on a few inputs, and keeps only those that fail much like the program.
  void add_known_wrong() {
    std::vector<ObservedRunPtr> failures;
    std::ranges::copy_if(evidence_, std::back_inserter(failures), &ObservedRun::failed);
    const auto is_probe = [&](const ObservedRunPtr& observed) {
      return sources_.probes.contains(observed->input.text);
    };
    const auto pool = std::max(static_cast<std::size_t>(std::ranges::count_if(failures, is_probe)),
                               std::min(failures.size(), screening_inputs));
    const std::size_t sample_count = std::min(pool, screening_inputs);
    std::vector<ScoredCandidate> screened(sources_.known_wrong.size());
    parallel_for(screened.size(), runner_.pool().size(), [&](std::size_t i) {
      ScoredCandidate& candidate =
          screened[i] = {sources_.known_wrong[i]->mistake(), nullptr, sources_.known_wrong[i].get()};
      for (std::size_t sample = 0; sample < sample_count && candidate.either_fails - candidate.both_fail < 2;
           ++sample) {
        const ObservedRun& observed = *failures[(2 * sample + 1) * pool / (2 * sample_count)];
        candidate.count(candidate_summary(candidate, observed), program_summary(observed));
      }
    });
    for (const ScoredCandidate& candidate : screened) {
      if (candidate.score() >= least_screening_score && candidate.same_failure > 0)
        candidates_.push_back({candidate.mistake, nullptr, candidate.known});
    }
  }

  void compare_on(const std::vector<ObservedRunPtr>& observations) {
    std::vector<RunSummary> program(observations.size());
    std::ranges::transform(observations, program.begin(),
                           [&](const ObservedRunPtr& observed) { return program_summary(*observed); });
    std::mutex mutex;
    parallel_for(candidates_.size() * observations.size(), runner_.pool().size(), [&](std::size_t number) {
      ScoredCandidate& candidate = candidates_[number / observations.size()];
      const RunSummary own = candidate_summary(candidate, *observations[number % observations.size()]);
      const std::scoped_lock lock(mutex);
      candidate.count(own, program[number % observations.size()]);
    });
    std::ranges::stable_sort(candidates_, std::greater(), &ScoredCandidate::score);
    // Drop a candidate whose score is too low to recover. Also drop a known-wrong solution, which is slow to
    // run, if a variant with the same mistake matches exactly.
    const ScoredCandidate best = candidates_.empty() ? ScoredCandidate() : candidates_[0];
    std::erase_if(candidates_, [&](const ScoredCandidate& candidate) {
      const bool is_redundant = candidate.known != nullptr && best.variant != nullptr && best.score() == 1 &&
                                candidate.mistake == best.mistake;
      return is_redundant || (candidate.either_fails >= 8 && candidate.score() < least_screening_score);
    });
  }

  // Whether a candidate with another mistake scores about as well.
  [[nodiscard]] bool has_rival(const ScoredCandidate& best) const {
    return std::ranges::any_of(candidates_, [&](const ScoredCandidate& other) {
      return other.mistake != best.mistake && best.score() - other.score() < least_lead;
    });
  }

  // The variants that score about as well as the best candidate. Empty if they all have its mistake.
  [[nodiscard]] std::vector<const Variant*> tied_variants() const {
    std::vector<const Variant*> close;
    for (const ScoredCandidate& candidate : candidates_) {
      if (candidate.variant != nullptr && candidates_[0].score() - candidate.score() < least_lead)
        close.push_back(candidate.variant);
    }
    const auto has_other_mistake = [&](const Variant* variant) {
      return variant->mistake != candidates_[0].mistake;
    };
    return std::ranges::any_of(close, has_other_mistake) ? close : std::vector<const Variant*>();
  }

  // Runs the program on new inputs that the best candidate fails, or on which the tied variants differ. Only
  // variants are fast enough for finding such inputs.
  std::vector<ObservedRunPtr> run_on_new_inputs(int round) {
    if (candidates_.empty() || candidates_[0].score() < least_score || candidates_[0].variant == nullptr)
      return {};
    const ScoredCandidate& best = candidates_[0];
    const std::vector<const Variant*> close = tied_variants();
    const bool is_clear = !has_rival(best);
    if (is_clear && (round > 0 || best.same_failure >= 2 * extra_inputs)) return {};

    const InstanceEditor editor(problem_);
    std::vector<Input> new_inputs;
    const std::size_t first = first_draw + draws_per_round * static_cast<std::size_t>(round);
    for (std::size_t number = first; number < first + draws_per_round && new_inputs.size() < extra_inputs;
         ++number) {
      std::optional<Instance> drawn =
          sources_.sampler->draw(number, extra_side_of(number) + (is_clear ? 0 : 2 + 2 * round));
      if (!drawn) continue;
      Input input = editor.input_of(std::move(*drawn));
      const std::optional<std::string> expected = runner_.answer_to(*runner_.take_slot(), input);
      if (!expected) continue;
      const auto summary_for = [&](const Variant* variant) {
        return summary_of_run(problem_, *variant, input.instance, *expected);
      };
      const RunSummary own = summary_for(best.variant);
      const auto differs = [&](const Variant* other) {
        return other->mistake != best.mistake && summary_for(other) != own;
      };
      if (close.empty() ? own.fails() : std::ranges::any_of(close, differs))
        new_inputs.push_back(std::move(input));
    }
    std::vector<ObservedRunPtr> new_runs = runner_.observe_all(new_inputs);
    std::erase_if(new_runs, [&](const ObservedRunPtr& observed) {
      return std::ranges::count(evidence_, observed) > 0;
    });
    return new_runs;
  }

  // A program that always crashes, or always prints the same output, matches many candidates by chance.
  [[nodiscard]] bool is_informative(const ScoredCandidate& best) const {
    std::set<std::string> wrong;
    for (const ObservedRunPtr& observed : evidence_) {
      if (observed->failed()) wrong.insert(program_summary(*observed).words);
    }
    const auto is_informative_pass = [&](const ObservedRunPtr& observed) {
      JudgedRun as_if_wrong = observed->run;
      as_if_wrong.verdict = Verdict::wa;
      return !observed->failed() &&
             (problem_.interactor || !wrong.contains(summary_of_run(problem_, as_if_wrong, "").words));
    };
    const auto passes = std::ranges::count(evidence_, false, &ObservedRun::failed);
    const auto informative_passes = std::ranges::count_if(evidence_, is_informative_pass);
    // If the answer is yes or no, a wrong program may seldom print one of them. A few such runs are enough
    // if it never crashes, and agrees with a known-wrong solution on every input.
    const bool agrees_everywhere = best.known != nullptr && best.score() == 1 && !wrong.contains("");
    return wrong.size() >= 4 || (wrong.size() >= 2 && passes * 3 >= std::ssize(evidence_)) ||
           informative_passes * 8 >= std::ssize(evidence_) || (agrees_everywhere && informative_passes >= 3);
  }

  MistakeMatch result() {
    MistakeMatch match;
    for (std::size_t i = 0; i < std::min<std::size_t>(candidates_.size(), 6); ++i) {
      const ScoredCandidate& each = candidates_[i];
      spdlog::debug("candidate {} ({}): {:.2f}; {} same, {} both fail, {} either fails, {} compared",
                    each.mistake,
                    each.variant != nullptr ? each.variant->behaviour.in(Locale::en) : "known-wrong",
                    each.score(), each.same_failure, each.both_fail, each.either_fails, each.compared);
    }
    if (runner_.has_time() && !candidates_.empty() && candidates_[0].score() >= least_score &&
        is_informative(candidates_[0])) {
      const ScoredCandidate& best = candidates_[0];
      const bool is_tied = has_rival(best);
      for (const ScoredCandidate& each : candidates_) {
        if (is_tied && best.score() - each.score() < least_lead) match.tied_mistakes.insert(each.mistake);
      }
      const Message counts = message("likeness.tally", best.same_failure, best.either_fails);
      const bool exact = best.variant != nullptr && best.score() >= 0.95;
      const Message evidence = exact ? message("likeness.as_if", best.variant->behaviour, counts)
                                     : message("likeness.known", counts);
      if (!is_tied && !best.mistake.empty())
        match.diagnosis = {best.mistake, evidence,
                           best.known != nullptr && best.score() >= 0.95 ? best.known->hint() : Translated()};
      if (!is_tied && best.mistake.empty() && exact) match.unnamed_behaviour = evidence;
    }
    match.evidence = std::move(evidence_);
    return match;
  }

  const MistakeCandidates& sources_;
  SolutionRunner& runner_;
  const Problem& problem_;
  std::vector<ObservedRunPtr> evidence_;
  std::vector<ScoredCandidate> candidates_;  // the best first
};

}  // namespace

MistakeMatch match_mistake(const MistakeCandidates& sources, std::vector<ObservedRunPtr> evidence) {
  MistakeMatch match = MistakeMatcher(sources, std::move(evidence)).run();
  for (const auto& known : sources.known_wrong) known->save();
  return match;
}

}  // namespace judge

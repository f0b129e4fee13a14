#include "explain/diagnosis/known_wrong.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"
#include "problem/example_files.hpp"

namespace judge {

// In the cache, each summary is three items: the input, the kind and the words.
KnownWrong::KnownWrong(const JudgeContext& judge, SolutionRunner& runner, const std::set<std::string>& probes,
                       std::string mistake, Source source)
    : judge_(judge),
      runner_(runner),
      probes_(probes),
      mistake_(std::move(mistake)),
      source_(std::move(source)) {
  key_ = combined_hash({"reactions", runner.tests().key_of_all(), source_.language->id,
                        source_.language->toolchain_stamp, source_.file.bytes, runner.checker().spelling});
  const std::vector<std::string> items = judge.cache.find_list(key_);
  for (std::size_t i = 0; i + 2 < items.size(); i += 3)
    summaries_[items[i]] = {static_cast<RunSummary::Kind>(parse_integer(items[i + 1]).value()), items[i + 2]};
}

Translated KnownWrong::hint() const {
  Translated hint;
  for (const std::string_view line : split_lines(utf8_prefix(source_.file.bytes, 2000))) {
    for (const Locale locale : {Locale::en, Locale::ko}) {
      const std::string label = std::string("hint ").append(code_of(locale)).append(":");
      if (const std::size_t at = line.find(label); at != std::string_view::npos)
        hint.texts.emplace(locale, trimmed(line.substr(at + label.size())));
    }
  }
  return hint;
}

const std::optional<Solution>& KnownWrong::solution() {
  std::call_once(built_, [&] {
    Grade unused;
    solution_ = build_solution(judge_, runner_.problem(), source_, unused);
    if (solution_) solution_ = with_reduced_limits(std::move(*solution_));
  });
  return solution_;
}

RunSummary KnownWrong::summary_on(const ObservedRun& observed) {
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = summaries_.find(observed.input.text); known != summaries_.end())
      return known->second;
  }
  if (!runner_.has_time() || !solution()) return {};
  const JudgedRun run =
      run_and_judge(*runner_.take_slot(), runner_.tests(), *solution(), observed.test(), runner_.cancel());
  if (runner_.cancel().stop_requested()) return {};
  const std::scoped_lock lock(mutex_);
  has_unsaved_ = has_unsaved_ || probes_.contains(observed.input.text);
  return summaries_[observed.input.text] = summary_of_run(runner_.problem(), run, observed.expected);
}

void KnownWrong::save() const {
  if (!has_unsaved_) return;
  std::vector<std::string> items;
  for (const auto& [input, summary] : summaries_) {
    if (probes_.contains(input))
      items.insert(items.end(), {input, std::to_string(static_cast<int>(summary.kind)), summary.words});
  }
  judge_.cache.put_list(key_, items);
}

std::vector<std::unique_ptr<KnownWrong>> known_wrong_of(const JudgeContext& judge, SolutionRunner& runner,
                                                        const std::set<std::string>& probes) {
  std::vector<std::unique_ptr<KnownWrong>> all;
  for (const Example& example : find_examples(runner.problem().spec).examples) {
    const Expectation kind = example.expectation;
    const Language* language = judge.config.languages.for_file(example.path);
    if (language == nullptr || (kind != Expectation::wrong_answer && kind != Expectation::run_time_error &&
                                kind != Expectation::rejected))
      continue;
    try {
      Source source = prepare_source(*language, shown_path(example.path),
                                     read_file(example.path, judge.config.settings.source_size));
      const std::string name = example.path.filename().string();
      all.push_back(std::make_unique<KnownWrong>(judge, runner, probes, name.substr(0, name.find('.')),
                                                 std::move(source)));
    } catch (const BadInput& error) {
      spdlog::debug("skipping a known-wrong solution: {}",
                    printable(error.what()));  // `problem verify` reports it
    }
  }
  return all;
}

}  // namespace judge

#include "authoring/verify.hpp"

#include <algorithm>
#include <set>

#include "authoring/edits/edit_findings.hpp"
#include "authoring/examples.hpp"
#include "authoring/strength/test_statistics.hpp"
#include "base/parallel.hpp"
#include "render/statement.hpp"
#include "render/statement_images.hpp"

namespace judge {
namespace {

void check_statements(const Spec& spec, Findings& findings) {
  for (const auto& [locale, title] : spec.title.texts) {
    const Path path = statement_path(spec, locale);
    // A plain title does not say what language it is in.
    const bool has_korean_statement =
        spec.title.texts.size() == 1 && std::filesystem::exists(statement_path(spec, Locale::ko));
    if (!std::filesystem::exists(path) && !has_korean_statement)
      findings.warn(message("verify.no_statement", path.filename().string()));
  }
  std::set<std::string> reported;
  for (const Locale locale : {Locale::en, Locale::ko}) {
    StatementImages images(spec.folder);
    images.html_of(statement_markdown(spec, locale));
    StatementImages editorial_images(spec.folder);
    editorial_images.html_of(editorial_markdown(spec, locale));
    for (const StatementImages* page : {&images, &editorial_images}) {
      for (const Message& fault : page->faults()) {
        if (reported.insert(fault.in(Locale::en)).second) findings.warn(fault);
      }
    }
  }
}

bool check_lock(const std::optional<Lock>& locked, const Lock& now, Findings& findings) {
  const std::optional<Message> change = locked ? first_change(*locked, now) : std::nullopt;
  if (!locked) findings.add(Severity::skipped, message("lock.missing"));
  if (change) findings.fail(message("lock.changed", *change));
  if (locked && !change) findings.pass(message("lock.agrees"));
  return locked && !change;
}

// Reports nothing if the newest plan would give this problem the same tests.
void mention_newer_plan(const JudgeContext& judge, const Problem& problem, Findings& findings) {
  if (problem.spec.plan_version == newest_plan_version) return;
  bool is_same = false;
  Diagnostics().attempt([&] {
    const Problem newest = load_problem(problem.spec.folder, judge.config, {newest_plan_version, ""});
    is_same = std::ranges::equal(problem.plan, newest.plan, {}, &PlannedTest::description,
                                 &PlannedTest::description);
  });
  if (!is_same)
    findings.add(Severity::skipped,
                 message("lock.newer_plan", problem.spec.plan_version, newest_plan_version));
}

// Returns the first failing test of each wrong solution. `accepted` gets the solutions that pass every test.
std::map<std::string, FailingTest> check_examples(const ExampleCheck& check,
                                                  const std::map<std::string, FailingTest>& known,
                                                  const VerifyOptions& options, Verification& verification,
                                                  std::vector<Example>& accepted) {
  Findings& findings = verification.findings;
  const ExampleFiles files = find_examples(check.tests.problem().spec);
  const std::vector<Example>& examples = files.examples;
  for (const auto& [where, what] : files.unknown_folders) findings.add(Severity::failed, what, where);
  if (std::ranges::count(examples, Expectation::accepted, &Example::expectation) == 0) {
    findings.warn(message("verify.no_accepted", shown_path(files.folder / "accepted")));
  }
  std::vector<ExampleCheck::Result> results(examples.size());
  parallel_for(examples.size(), check.judge.pool.size(), [&](std::size_t i) {
    if (options.on_progress) options.on_progress(examples[i].name);
    const auto caught = known.find(examples[i].name);
    results[i] =
        check.check(examples[i], caught == known.end() ? std::nullopt : std::optional(caught->second));
  });
  std::map<std::string, FailingTest> catches;
  std::vector<Timing> timings;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    auto& [finding, caught, target, timing] = results[i];
    findings.all.push_back(finding);
    if (caught) catches[examples[i].name] = *caught;
    if (target) verification.targets.push_back(std::move(*target));
    if (timing) timings.push_back(*timing);
    if (timing) accepted.push_back(examples[i]);
  }
  if (!check.quick)
    verification.suggested_time =
        suggest_time_limit(check.judge, check.tests, check.statistics, timings, findings);
  return catches;
}

}  // namespace

Verification verify(const JudgeContext& judge, TestSet& tests, const VerifyOptions& options) {
  const Spec& spec = tests.problem().spec;
  const Path lock_path = spec.folder / lock_file_name;
  Verification verification;
  Findings& findings = verification.findings;
  for (const PlannedTest& planned : tests.problem().plan) verification.test_names.push_back(planned.name);
  try {
    check_statements(spec, findings);
    for (const auto& [where, what] : cells_mistaken_for_words(spec))
      findings.add(Severity::failed, what, where);
    TestStatistics statistics = test_statistics_of(judge, tests, findings);
    const std::optional<Lock> locked = options.update_lock ? std::nullopt : load_lock(lock_path);
    verification.lock_agrees = options.update_lock || check_lock(locked, statistics.lock, findings);
    mention_newer_plan(judge, tests.problem(), findings);

    const ExampleCheck check{judge, tests, statistics, options.quick, options.fresh};
    std::vector<Example> accepted;
    statistics.lock.catches =
        check_examples(check, locked.value_or(Lock()).catches, options, verification, accepted);
    const std::vector<WrongProgram> variants =
        options.quick ? std::vector<WrongProgram>() : try_variants(judge, tests, statistics);
    report_variants(variants, findings);
    verification.targets.insert(verification.targets.end(), variants.begin(), variants.end());
    if (options.try_edits && !options.quick)
      verification.edits =
          check_edits(judge, tests, statistics, accepted, options.fresh, options.on_progress, findings);
    verification.lock = to_text(statistics.lock);
    if (options.update_lock) {
      save_file(lock_path, verification.lock);
      findings.pass(message("lock.written", shown_path(lock_path)));
    }
  } catch (const BadInput& error) {
    findings.fail(error);
  }
  return verification;
}

}  // namespace judge

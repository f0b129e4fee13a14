#include "authoring/verify.hpp"

#include <algorithm>

#include "authoring/examples.hpp"
#include "authoring/survey.hpp"
#include "base/parallel.hpp"
#include "render/statement.hpp"

namespace judge {
namespace {

void check_statements(const Spec& spec, Findings& findings) {
  for (const auto& [locale, title] : spec.title.texts) {
    const Path path = statement_path(spec, locale);
    // A plain title does not say what language it is in.
    const bool other_will_do =
        spec.title.texts.size() == 1 && std::filesystem::exists(statement_path(spec, Locale::ko));
    if (!std::filesystem::exists(path) && !other_will_do)
      findings.warn(message("verify.no_statement", path.filename().string()));
    statement_markdown(spec, locale);
  }
}

void check_lock(const std::optional<Lock>& pinned, const Lock& now, Findings& findings) {
  if (!pinned) {
    findings.warn(message("lock.missing"));
  } else if (const auto change = first_change(*pinned, now)) {
    findings.fail(message("lock.changed", *change));
  } else {
    findings.pass(message("lock.agrees"));
  }
}

// Returns where each wrong one was caught.
std::map<std::string, Catch> check_examples(const ExampleCheck& check,
                                            const std::map<std::string, Catch>& known, std::size_t threads,
                                            const VerifyOptions& options, Findings& findings) {
  const ExampleFiles files = find_examples(check.tests.problem().spec);
  const std::vector<Example>& examples = files.examples;
  for (const auto& [where, what] : files.strays) findings.add(Severity::failed, what, where);
  if (std::ranges::count(examples, Expectation::accepted, &Example::expectation) == 0) {
    findings.warn(message("verify.no_accepted", shown_path(files.folder / "accepted")));
  }
  std::vector<ExampleCheck::Result> results(examples.size());
  parallel_for(examples.size(), threads, [&](std::size_t i) {
    if (options.on_progress) options.on_progress(examples[i].name);
    const auto caught = known.find(examples[i].name);
    results[i] =
        check.check(examples[i], caught == known.end() ? std::nullopt : std::optional(caught->second));
  });
  std::map<std::string, Catch> catches;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    findings.all.push_back(results[i].finding);
    if (results[i].caught) catches[examples[i].name] = *results[i].caught;
  }
  return catches;
}

}  // namespace

Findings verify(TestSet& tests, Grader& grader, SlotPool& pool, const Resources& resources,
                const VerifyOptions& options) {
  const Spec& spec = tests.problem().spec;
  const Path lock_path = spec.folder / lock_file_name;
  Findings findings;
  try {
    check_statements(spec, findings);
    Survey survey = survey_tests(pool, tests, findings);
    const std::optional<Lock> pinned = options.update_lock ? std::nullopt : load_lock(lock_path);
    if (!options.update_lock) check_lock(pinned, survey.lock, findings);

    const ExampleCheck check{grader, tests, resources, survey, options.quick};
    survey.lock.catches =
        check_examples(check, pinned.value_or(Lock()).catches, pool.size(), options, findings);
    if (options.update_lock) {
      write_file_atomically(lock_path, to_text(survey.lock));
      findings.pass(message("lock.written", shown_path(lock_path)));
    }
  } catch (const BadInput& error) {
    findings.fail(error);
  }
  return findings;
}

}  // namespace judge

#include "records/run_record.hpp"
#include "records/truncate.hpp"
#include "service/jobs/job_inputs.hpp"
#include "service/jobs/operation_queue.hpp"
#include "service/submissions/runs.hpp"

namespace judge {

Completion run_source(Site& site, const JudgeContext& judge, const Lease& lease) {
  const auto [operation, bytes] = operation_of(site, lease);
  const Fields request{parse_json(operation.request).as_object()};
  const Id version_id = request.id("version_id");
  JobProblem job_problem(site, judge, site.database->read(problems::with_version, version_id));
  const Problem& problem = job_problem.loaded->problem;
  const Source source =
      prepare_source(site.config.languages.named(request.line("language")), request.bytes("filename"), bytes);
  std::vector<Input> own;
  RunOutcome outcome{.version_id = version_id};
  for (const auto& [name, text] : inputs_to_run(request)) {
    own.push_back(read_input(problem.spec, text, name));
    const std::optional<Message> broken =
        problem.has_reference() ? job_problem.tests.broken_promise(*judge.pool.take(), own.back().text)
                                : message("reference.none");
    if (broken && !outcome.fault) outcome.fault = Diagnostic{{name}, *broken};
  }
  if (!outcome.fault) {
    const bool is_practice = !request.flag("in_contest");
    outcome.run = record_of(run_samples(judge, job_problem.tests, source, own, is_practice), problem, source);
    truncate_texts(outcome.run);
  }
  return operation_done(operation.id, job_problem.stored(outcome));
}

Completion abandon_run(Site& /*site*/, const Lease& lease, const Message& reason) {
  const RunRecord failed{.verdict = Verdict::je, .error = Diagnostic{{}, reason}};
  return operation_done(lease.subject, to_stored(RunOutcome{.run = failed}));
}

}  // namespace judge

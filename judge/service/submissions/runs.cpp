#include "service/submissions/runs.hpp"

#include <algorithm>

#include "service/contests/contest_queries.hpp"
#include "service/jobs/operation_queue.hpp"
#include "service/submissions/source_upload.hpp"
#include "service/submissions/viewer_rights.hpp"
#include "store/queue/workers.hpp"

namespace judge {

std::vector<NamedFile> inputs_to_run(const Fields& fields) {
  constexpr std::size_t most = 10;
  std::vector<NamedFile> inputs;
  if (fields.has("input")) inputs.push_back({"input", fields.bytes("input")});
  if (!fields.has("inputs")) return inputs;
  if (!inputs.empty()) throw BadInput(message("field.input_or_inputs"));
  const json::array* list = fields.values.at("inputs").if_array();
  if (list == nullptr || list->empty() || list->size() > most ||
      !std::ranges::all_of(*list, &json::value::is_string))
    throw BadInput(message("field.bad", "inputs", message("field.inputs", most)));
  for (const json::value& text : *list)
    inputs.push_back({"inputs[" + std::to_string(inputs.size()) + "]", std::string(text.get_string())});
  return inputs;
}

json::object start_run(Site& site, const Caller& caller, const Fields& fields) {
  const Id user = caller.account();
  const LoadedVersion found = requested_problem(site, caller, fields);
  const Upload upload = upload_in(site, fields, found.spec());
  json::object request{{"version_id", found.problem_version.version_id},
                       {"filename", upload.filename},
                       {"language", upload.language->id},
                       {"in_contest", fields.has("contest")}};
  std::size_t size = 0;
  std::vector<std::string> inputs;
  for (const auto& [name, text] : inputs_to_run(fields)) {
    size += text.size();
    refuse_over(site.settings().server.run_input_size, "run_input_size", size, name);
    inputs.push_back(read_input(found.spec(), text, name).text);
  }
  if (fields.has("inputs")) {
    request["inputs"] = json_texts(inputs);
  } else if (!inputs.empty()) {
    request["input"] = inputs[0];
  } else if (found.spec().samples.empty()) {
    throw BadInput(message("run.no_samples", found.problem_version.id));
  }
  const Id id = site.database->write_concurrent([&](Connection& db) {
    users::lock(db, user);
    const std::int64_t most = site.settings().server.submissions_per_minute;
    check_rate(operations::age_of_earlier(db, user, most - 1), most);
    return queue_operation(db, site, {0, JobKind::run, user, found.problem_version.id, json_line(request)},
                           upload.bytes, upload.language->id);
  });
  site.notifier.notify_workers();
  return {{"id", id}, {"status", "queued"}};
}

json::object show_run(Site& site, const Caller& caller, const Fields& fields) {
  const Id user = caller.account();
  const auto operation = site.database->read(operations::with_id, JobKind::run, fields.id());
  if (!operation || operation->user != user) throw not_found();
  if (!operation->outcome) {
    const bool no_worker = site.database->read(workers::none_can_take, JobKind::run, operation->id);
    return operation_json(*operation, {{"withheld", false}, {"no_worker", no_worker}});
  }
  const auto outcome = from_stored<RunOutcome>(*operation->outcome);
  if (outcome.fault)
    return operation_json(*operation,
                          {{"fault", json_of(*outcome.fault, caller.locale)}, {"withheld", false}});
  const Viewer viewer = viewer_of(site, caller, site.database->read([&](Connection& db) {
    return outcome.version_id ? problems::with_version(db, *outcome.version_id)
                              : problems::newest(db, operation->problem).value();
  }));
  const RunRecord shown = visible_to(viewer, outcome.run);
  json::object record = operation_json(*operation, json_of(shown, caller.locale));
  record["withheld"] =
      std::ranges::any_of(shown.tests, [](const RunTestRecord& test) { return !test.expected; });
  return record;
}

}  // namespace judge

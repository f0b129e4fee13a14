#include "service/submitting.hpp"

#include <spdlog/spdlog.h>

#include "base/hash.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "service/browsing.hpp"
#include "service/result_record.hpp"
#include "store/errands.hpp"
#include "store/submissions.hpp"

namespace judge {
namespace {

struct Upload {
  std::string filename;
  const Language* language = nullptr;
  std::string bytes;
};

void refuse_over(Bytes limit, std::size_t size, std::string_view what) {
  if (size > limit.size())
    throw Refusal(Refusal::Kind::too_large,
                  message("text.about", what, message("file.too_large", to_text(limit))));
}

// Whatever would stop it from being graded is refused now, while the user is there to hear.
Upload upload_in(const Site& site, const Fields& fields) {
  const Languages& languages = site.resources.languages;
  const std::optional<std::string> chosen = fields.maybe_line("language");
  Upload upload;
  if (chosen) upload.language = &languages.named(*chosen);
  upload.filename =
      fields.has("filename") || !chosen ? decode_text(fields.bytes("filename")) : upload.language->source;
  upload.filename =
      printable_line(utf8_prefix(upload.filename.substr(upload.filename.find_last_of("/\\") + 1), 255));
  if (!chosen) upload.language = languages.for_file(upload.filename);
  if (upload.language == nullptr)
    throw BadInput({upload.filename}, message("submit.which_language", join(languages.ids(), ", ")));

  if (fields.has("source") && fields.has("source_base64"))
    throw BadInput(message("usage.conflict", "source", "source_base64"));
  const std::optional<std::string> bytes =
      fields.has("source_base64") ? from_base64(fields.bytes("source_base64")) : fields.bytes("source");
  if (!bytes) throw BadInput(message("field.bad", "source_base64", "Base64"));
  refuse_over(site.settings().source_size, bytes->size(), upload.filename);
  prepare_source(*upload.language, upload.filename, *bytes);
  upload.bytes = *bytes;
  return upload;
}

StoredSubmission visible_submission(Connection& db, const Caller& caller, const Fields& fields) {
  caller.require(Role::contestant);
  const std::optional<StoredSubmission> found = submissions::with_id(db, fields.id());
  if (!found || (found->user != caller.id() && !caller.oversees(found->setter))) throw not_found();
  return *found;
}

json::object summary_of(const Site& site, const StoredSubmission& submission) {
  const auto& all = site.resources.languages.all();
  const auto language = std::ranges::find(all, submission.language, &Language::id);
  json::object record{{"id", submission.id},
                      {"status", submission.result.id != 0 ? "done"
                                 : submission.being_judged ? "judging"
                                                           : "queued"},
                      {"problem", submission.problem},
                      {"user", submission.user_name},
                      {"filename", submission.filename},
                      {"language", submission.language},
                      {"language_name", language == all.end() ? submission.language : language->name},
                      {"received_at", iso_time(submission.received_at)}};
  const json::object result = json_of(submission.result);
  record.insert(result.begin(), result.end());
  return record;
}

std::string_view explanation_status(Connection& db, Id result) {
  // In this order, since the job goes as the explanation comes.
  return jobs::is_queued(db, JobKind::explain, result) ? "pending"
         : submissions::has_explanation(db, result)    ? "ready"
                                                       : "none";
}

}  // namespace

json::object submit(Site& site, const Caller& caller, const Fields& fields) {
  const Id user = caller.account();
  if (fields.has("contest"))
    throw Refusal(Refusal::Kind::not_found, message("refusal.no_contest", fields.line("contest")));
  const std::string problem = find_problem(site, caller, fields.line("problem")).edition.id;
  const Upload upload = upload_in(site, fields);
  const std::optional<std::string> key = fields.maybe_line("idempotency_key", 255);
  const StoredSubmission stored = site.database->write([&](Connection& db) {
    if (auto earlier = key ? submissions::with_key(db, user, *key) : std::nullopt) {
      if (earlier->problem == problem && earlier->language == upload.language->id &&
          earlier->source_hash == content_hash(upload.bytes))
        return *earlier;
      throw Refusal(Refusal::Kind::conflict, message("submit.key_reused"));
    }
    const std::int64_t most = site.settings().server.submissions_per_minute;
    check_rate(submissions::age_of_earlier(db, user, most - 1), most);
    check_backlog(db, JobKind::grade, user, site.settings().server.waiting_per_user);
    const Id id = submissions::add(
        db, {.user = user, .problem = problem, .filename = upload.filename, .language = upload.language->id},
        upload.bytes, key);
    jobs::add(db, JobKind::grade, id, user);
    return submissions::with_id(db, id).value();
  });
  site.live.ring();
  spdlog::info("request={} submission={} received from user={} for {}", caller.request, stored.id, user,
               problem);
  return summary_of(site, stored);
}

json::object list_submissions(Site& site, const Caller& caller, const Fields& fields) {
  caller.require(Role::contestant);
  SubmissionFilter filter{caller.id(), {}, fields.maybe_line("verdict")};
  if (fields.has("problem")) filter.problem = find_problem(site, caller, fields.line("problem")).edition.id;
  if (fields.has("before")) filter.before = fields.integer("before", 1, INT64_MAX);
  if (fields.has("limit")) filter.most = fields.integer("limit", 1, 500);
  const std::vector<StoredSubmission> found = site.database->read([&](Connection& db) {
    if (fields.maybe_flag("all").value_or(false) || fields.has("user")) {
      caller.require(Role::setter);
      filter.user = fields.has("user")
                        ? std::optional(users::named(db, fields.line("user")).value_or(User()).id)
                        : std::nullopt;
      if (!caller.is(Role::admin)) filter.seen_by_setter = caller.id();
    }
    return submissions::list(db, filter);
  });
  json::array records;
  for (const StoredSubmission& each : found) records.emplace_back(summary_of(site, each));
  return {{"submissions", std::move(records)},
          {"next_before", std::ssize(found) == filter.most ? json::value(found.back().id) : json::value()}};
}

json::object show_submission(Site& site, const Caller& caller, const Fields& fields) {
  Edition edition;
  json::object record = site.database->read([&](Connection& db) {
    const StoredSubmission submission = visible_submission(db, caller, fields);
    const Id result = submission.result.id;
    edition = problems::newest(db, submission.problem).value();
    json::object whole = summary_of(site, submission);
    json::array history;
    for (const StoredResult& earlier : submissions::history_of(db, submission.id)) {
      if (earlier.id != result) history.emplace_back(json_of(earlier));
    }
    whole.insert({{"history", std::move(history)},
                  {"explanation", explanation_status(db, result)},
                  {"may_rejudge", caller.oversees(submission.setter)}});
    const json::value detail =
        result != 0 ? parse_json(submissions::detail_of(db, result))
                    : json::object{{"tests", site.live.tests_of(submission.id)},
                                   {"ahead", jobs::count_ahead(db, JobKind::grade, submission.id)}};
    const json::object shown = localised(detail, caller.locale).as_object();
    whole.insert(shown.begin(), shown.end());
    return whole;
  });
  try {
    const auto unpacked = site.shelf.open(edition);
    record.insert({{"title", unpacked->problem.spec.title.in(caller.locale)},
                   {"test_count", unpacked->problem.plan.size()}});
  } catch (const JudgeFailure&) {
    record.insert({{"title", edition.id}, {"test_count", 0}});  // its result is still there to be read
  }
  return record;
}

json::object show_explanation(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read([&](Connection& db) {
    const Id result = visible_submission(db, caller, fields).result.id;
    const std::string_view status = result == 0 ? "pending" : explanation_status(db, result);
    json::object record =
        localised(parse_json(submissions::explanation_of(db, result).value_or("{}")), caller.locale)
            .as_object();
    record["status"] = status;
    return record;
  });
}

NamedFile source_of(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read([&](Connection& db) {
    const StoredSubmission submission = visible_submission(db, caller, fields);
    return NamedFile{submission.filename, submissions::source_of(db, submission.id)};
  });
}

json::object start_run(Site& site, const Caller& caller, const Fields& fields) {
  const Id user = caller.account();
  const OpenProblem found = find_problem(site, caller, fields.line("problem"));
  const Upload upload = upload_in(site, fields);
  json::object request{{"version_id", found.edition.version_id},
                       {"filename", upload.filename},
                       {"language", upload.language->id}};
  if (fields.has("input")) {
    refuse_over(site.settings().server.run_input_size, fields.bytes("input").size(), "input");
    request["input"] = read_input(found.spec(), fields.bytes("input"), "input").text;
  } else if (found.spec().samples.empty()) {
    throw BadInput(message("run.no_samples", found.edition.id));
  }
  const Id id = site.database->write([&](Connection& db) {
    const std::int64_t most = site.settings().server.submissions_per_minute;
    check_rate(errands::age_of_earlier(db, user, most - 1), most);
    check_backlog(db, JobKind::run, user, site.settings().server.waiting_per_user);
    const Id added =
        errands::add(db, {0, JobKind::run, user, found.edition.id, json_line(request)}, upload.bytes);
    jobs::add(db, JobKind::run, added, user);
    return added;
  });
  site.live.ring();
  return {{"id", id}, {"status", "queued"}};
}

json::object show_run(Site& site, const Caller& caller, const Fields& fields) {
  const Id user = caller.account();
  const auto errand =
      site.database->read([&](Connection& db) { return errands::with_id(db, JobKind::run, fields.id()); });
  if (!errand || errand->user != user) throw not_found();
  return json_of(*errand, caller.locale);
}

}  // namespace judge

// The JSON API. static/openapi.json describes each route, and a test checks that the two agree.
#include "service/accounts/accounts.hpp"
#include "service/accounts/roster_import.hpp"
#include "service/accounts/user_admin.hpp"
#include "service/contests/clarifications.hpp"
#include "service/contests/contest_admin.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/contests/registration.hpp"
#include "service/contests/settings/contest_changes.hpp"
#include "service/contests/team_admin.hpp"
#include "service/file_text.hpp"
#include "service/metrics.hpp"
#include "service/monitoring.hpp"
#include "service/painter/grid_conversion.hpp"
#include "service/problems/problem_exports.hpp"
#include "service/problems/problem_lists.hpp"
#include "service/problems/problem_queries.hpp"
#include "service/problems/problem_versions.hpp"
#include "service/problems/publications.hpp"
#include "service/similarity/contest_similarity.hpp"
#include "service/standings/contest_export.hpp"
#include "service/standings/contest_review.hpp"
#include "service/standings/standings_queries.hpp"
#include "service/submissions/rejudges.hpp"
#include "service/submissions/related_submissions.hpp"
#include "service/submissions/runs.hpp"
#include "service/submissions/submission_queries.hpp"
#include "service/submissions/submit.hpp"
#include "web/routes/event_streams.hpp"
#include "web/routes/route.hpp"

namespace judge {
namespace {

Response post_submission(RequestContext& context) {
  const json::object record = submit(context.site, context.caller, context.fields);
  Response response = json_response(201, record);
  response.headers.emplace_back("Location",
                                "/api/v1/submissions/" + std::to_string(record.at("id").as_int64()));
  return response;
}

Response download_export(RequestContext& context) {
  std::string bytes = export_contest(context.site, context.caller, context.fields);
  const std::string name = context.fields.line("format");
  const ExportFormat& format = export_format_named(name);
  return download({context.fields.line("contest") + "-" + std::string(format.filename), std::move(bytes)},
                  format.media_type);
}

std::vector<HttpRoute> contest_api_routes() {
  using enum Role;
  const std::string one = "/api/v1/contests/{contest}";
  return {
      {"GET", "/api/v1/contests", anyone, json_handler(list_contests)},
      {"POST", "/api/v1/contests", setter, json_handler(create_contest, 201),
       HttpRoute::Load::takes_text_file},
      {"GET", one, anyone, json_handler(show_contest)},
      {"GET", one + "/events", anyone, stream_contest},
      {"GET", one + "/problems/{problem}", anyone, json_handler(show_contest_problem)},
      {"GET", one + "/standings", anyone, json_handler(show_standings)},
      {"GET", one + "/race", anyone, json_handler(show_race)},
      {"GET", one + "/reveal", anyone, json_handler(show_reveal)},
      {"GET", one + "/clarifications", anyone, json_handler(list_clarifications)},
      {"POST", one + "/clarifications", contestant, json_handler(ask_question, 201)},
      {"POST", one + "/join", contestant, json_handler(join_contest)},
      {"POST", one + "/leave", contestant, json_handler(leave_contest)},
      {"POST", one + "/virtual", contestant, json_handler(start_virtual)},

      // For its organisers. A co-organiser may have any role.
      {"PATCH", one, contestant, json_handler(change_contest)},
      {"DELETE", one, setter, json_handler(delete_contest)},
      {"POST", one + "/end", contestant, json_handler(end_contest)},
      {"POST", one + "/unfreeze", contestant, json_handler(unfreeze_contest)},
      {"POST", one + "/problems/{problem}/pin", contestant, json_handler(pin_problem)},
      {"POST", one + "/clarifications/{id}/answer", contestant, json_handler(answer_question)},
      {"POST", one + "/announcements", contestant, json_handler(announce, 201)},
      {"PATCH", one + "/announcements/{id}", contestant, json_handler(correct_announcement)},
      {"GET", one + "/teams", contestant, json_handler(list_teams)},
      {"POST", one + "/teams", contestant, json_handler(add_team, 201)},
      {"PATCH", one + "/teams/{team}", contestant, json_handler(change_team)},
      {"DELETE", one + "/teams/{team}", contestant, json_handler(remove_team)},
      {"POST", one + "/members/{member}/move", contestant, json_handler(move_member)},
      {"DELETE", one + "/members/{member}", contestant, json_handler(remove_member)},
      {"GET", one + "/review", contestant, json_handler(show_review)},
      {"GET", one + "/export", contestant, download_export},
      {"GET", one + "/similarity", contestant, json_handler(show_contest_similarity),
       HttpRoute::Load::compares_sources},
      {"GET", one + "/similarity/{a}/{b}", contestant, json_handler(show_contest_pair),
       HttpRoute::Load::compares_sources},
  };
}

}  // namespace

std::vector<HttpRoute> api_routes() {
  using enum HttpRoute::Load;
  using enum Role;
  std::vector<HttpRoute> routes{
      {"GET", "/healthz", anyone, json_handler(check_health)},
      {"GET", "/metrics", admin,
       [metrics = std::make_shared<Metrics>()](RequestContext& context) {
         return Response{200, "text/plain; version=0.0.4; charset=utf-8",
                         metrics->text(context.site, context.caller)};
       }},
      {"GET", "/api/v1/openapi.json", anyone,
       [](RequestContext& context) { return context.assets.serve("openapi.json", context.request); }},
      {"GET", "/api/v1/languages", anyone, json_handler(list_languages)},
      {"POST", "/api/v1/text", anyone, json_handler(decode_file), takes_file_to_decode},
      {"GET", "/api/v1/problems", anyone, json_handler(list_problems)},
      {"GET", "/api/v1/problems/{problem}", anyone, json_handler(show_problem)},
      {"PATCH", "/api/v1/problems/{problem}", setter, json_handler(change_problem)},
      {"POST", "/api/v1/problems/{problem}/grid", contestant, json_handler(convert_grid)},
      {"GET", "/api/v1/problems/{problem}/counterexamples", contestant, json_handler(list_counterexamples)},
      {"GET", "/api/v1/tracks", anyone, json_handler(list_tracks)},
      {"GET", "/api/v1/tracks/{track}", anyone, json_handler(show_track)},
      {"GET", "/api/v1/next", anyone, json_handler(show_next_problem)},

      {"POST", "/api/v1/submissions", contestant, post_submission, takes_source,
       /*stores_idempotency_key=*/true},
      {"GET", "/api/v1/submissions", contestant, json_handler(list_submissions)},
      {"GET", "/api/v1/submissions/{id}", contestant, json_handler(show_submission)},
      {"GET", "/api/v1/submissions/{id}/events", contestant, stream_submission},
      {"GET", "/api/v1/submissions/{id}/explanation", contestant, json_handler(show_explanation)},
      {"GET", "/api/v1/submissions/{id}/source", contestant,
       file_handler(source_of, "application/octet-stream")},
      {"POST", "/api/v1/runs", contestant, json_handler(start_run, 201), takes_source_and_input},
      {"GET", "/api/v1/runs/{id}", contestant, json_handler(show_run)},

      {"GET", "/api/v1/me", contestant, json_handler(show_account)},
      {"POST", "/api/v1/me/password", contestant, json_handler(change_password), hashes_password},
      {"POST", "/api/v1/tokens", anyone, json_handler(create_token, 201), hashes_password},
      {"GET", "/api/v1/tokens", contestant, json_handler(list_tokens)},
      {"DELETE", "/api/v1/tokens/{id}", contestant, json_handler(revoke_token)},

      {"POST", "/api/v1/publications", setter, json_handler(start_publishing, 201), takes_archive},
      {"GET", "/api/v1/publications/{id}", setter, json_handler(show_publication)},
      {"DELETE", "/api/v1/publications/{id}", setter, json_handler(cancel_publication)},
      {"GET", "/api/v1/problems/{problem}/versions", setter, json_handler(list_versions)},
      {"POST", "/api/v1/problems/{problem}/versions/{version}/restore", setter, json_handler(restore_version),
       makes_archive},
      {"GET", "/api/v1/problems/{problem}/files", setter, file_handler(files_of_problem, "application/zip"),
       makes_archive},
      {"POST", "/api/v1/exports", setter, json_handler(start_export, 201)},
      {"GET", "/api/v1/exports/{id}", setter, json_handler(show_export)},
      {"GET", "/api/v1/exports/{id}/package", setter, file_handler(package_of_export, "application/zip"),
       makes_archive},
      {"POST", "/api/v1/rejudges", contestant, json_handler(start_rejudge, 201)},
      {"GET", "/api/v1/rejudges", contestant, json_handler(list_rejudges)},
      {"GET", "/api/v1/rejudges/{id}", contestant, json_handler(show_rejudge)},
      {"POST", "/api/v1/rejudges/{id}/apply", contestant, json_handler(apply_rejudge)},
      {"POST", "/api/v1/rejudges/{id}/discard", contestant, json_handler(discard_rejudge)},
      {"GET", "/api/v1/queue", setter, json_handler(show_queue)},

      {"GET", "/api/v1/users", admin, json_handler(list_users)},
      {"POST", "/api/v1/users", admin, json_handler(add_user, 201), hashes_password},
      {"PATCH", "/api/v1/users/{name}", admin, json_handler(change_user)},
      {"POST", "/api/v1/users/{name}/password", admin, json_handler(reset_password), hashes_password},
      {"POST", "/api/v1/invitations", admin, json_handler(create_invitation, 201)},
      {"POST", "/api/v1/rosters", setter, json_handler(import_roster, 201), takes_text_file},
  };
  std::ranges::move(contest_api_routes(), std::back_inserter(routes));
  std::ranges::move(course_api_routes(), std::back_inserter(routes));
  return routes;
}

}  // namespace judge

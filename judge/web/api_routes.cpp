// The JSON API. static/openapi.json describes each route, and a test holds it to them.
#include "service/accounts.hpp"
#include "service/browsing.hpp"
#include "service/monitoring.hpp"
#include "service/painting.hpp"
#include "service/publishing.hpp"
#include "service/rejudging.hpp"
#include "service/submitting.hpp"
#include "web/route.hpp"

namespace judge {
namespace {

std::function<Response(Exchange&)> calling(UseCase& use_case, int status = 200) {
  return [&use_case, status](Exchange& exchange) {
    return json_response(status, use_case(exchange.site, exchange.caller, exchange.fields));
  };
}

Response post_submission(Exchange& exchange) {
  const json::object record = submit(exchange.site, exchange.caller, exchange.fields);
  Response response = json_response(201, record);
  response.headers.emplace_back("Location",
                                "/api/v1/submissions/" + std::to_string(record.at("id").as_int64()));
  return response;
}

Response download_source(Exchange& exchange) {
  NamedFile file = source_of(exchange.site, exchange.caller, exchange.fields);
  return {200,
          "application/octet-stream",
          std::move(file.bytes),
          {{"Content-Disposition", "attachment; filename*=UTF-8''" + percent_encoded(file.name)}}};
}

// Each event is the whole submission, so a client that reconnects has missed nothing. The stream ends when
// nothing more will change.
Response stream_submission(Exchange& exchange) {
  Site& site = exchange.site;
  const Id id = show_submission(site, exchange.caller, exchange.fields).at("id").as_int64();
  EventSource source;
  source.subscribe = [&site, id](std::function<void()> wake) { return site.live.watch(id, std::move(wake)); };
  source.next = [&site, caller = exchange.caller, fields = exchange.fields,
                 last = std::string()]() mutable -> EventSource::Chunk {
    caller.user = authenticate(site, TokenKind::api, caller.token_hash);
    if (!caller.user) caller.user = authenticate(site, TokenKind::session, caller.token_hash);
    if (!caller.user) return {"", true};  // logged out since
    const json::object record = show_submission(site, caller, fields);
    const std::string text = json_line(record);
    const bool is_last = record.at("status") == "done" && record.at("explanation") != "pending";
    return {std::exchange(last, text) == text ? ":\n\n" : "event: submission\ndata: " + text + "\n", is_last};
  };
  // The header asks nginx not to hold the events back.
  return {200, "text/event-stream", "retry: 1000\n\n", {{"X-Accel-Buffering", "no"}}, std::move(source)};
}

}  // namespace

std::vector<HttpRoute> api_routes() {
  using enum HttpRoute::Load;
  using enum Role;
  constexpr std::nullopt_t anyone = std::nullopt;
  return {
      {"GET", "/healthz", anyone, calling(check_health)},
      {"GET", "/api/v1/openapi.json", anyone,
       [](Exchange& exchange) { return exchange.assets.serve("openapi.json", exchange.request); }},
      {"GET", "/api/v1/languages", anyone, calling(list_languages)},
      {"GET", "/api/v1/problems", anyone, calling(list_problems)},
      {"GET", "/api/v1/problems/{problem}", anyone, calling(show_problem)},
      {"PATCH", "/api/v1/problems/{problem}", setter, calling(change_problem)},
      {"POST", "/api/v1/problems/{problem}/grid", contestant, calling(convert_grid)},

      {"POST", "/api/v1/submissions", contestant, post_submission, takes_source},
      {"GET", "/api/v1/submissions", contestant, calling(list_submissions)},
      {"GET", "/api/v1/submissions/{id}", contestant, calling(show_submission)},
      {"GET", "/api/v1/submissions/{id}/events", contestant, stream_submission},
      {"GET", "/api/v1/submissions/{id}/explanation", contestant, calling(show_explanation)},
      {"GET", "/api/v1/submissions/{id}/source", contestant, download_source},
      {"POST", "/api/v1/runs", contestant, calling(start_run, 201), takes_source},
      {"GET", "/api/v1/runs/{id}", contestant, calling(show_run)},

      {"GET", "/api/v1/me", contestant, calling(show_account)},
      {"POST", "/api/v1/me/password", contestant, calling(change_password), hashes_password},
      {"POST", "/api/v1/tokens", anyone, calling(create_token, 201), hashes_password},
      {"GET", "/api/v1/tokens", contestant, calling(list_tokens)},
      {"DELETE", "/api/v1/tokens/{id}", contestant, calling(revoke_token)},

      {"POST", "/api/v1/publications", setter, calling(start_publishing, 201), takes_archive},
      {"GET", "/api/v1/publications/{id}", setter, calling(show_publication)},
      {"POST", "/api/v1/rejudges", setter, calling(start_rejudge, 201)},
      {"GET", "/api/v1/rejudges", setter, calling(list_rejudges)},
      {"GET", "/api/v1/rejudges/{id}", setter, calling(show_rejudge)},
      {"POST", "/api/v1/rejudges/{id}/apply", setter, calling(apply_rejudge)},
      {"POST", "/api/v1/rejudges/{id}/discard", setter, calling(discard_rejudge)},
      {"GET", "/api/v1/queue", setter, calling(show_queue)},

      {"GET", "/api/v1/users", admin, calling(list_users)},
      {"POST", "/api/v1/users", admin, calling(add_user, 201), hashes_password},
      {"PATCH", "/api/v1/users/{name}", admin, calling(change_user)},
      {"POST", "/api/v1/users/{name}/password", admin, calling(reset_password), hashes_password},
      {"POST", "/api/v1/invitations", admin, calling(create_invitation, 201)},
  };
}

}  // namespace judge

// Requests to a site and backups of it, both from the small site in tests/fixtures. No socket is opened, and
// with no worker, nothing that is submitted is run.
#include <algorithm>
#include <fstream>

#include "base/crypto/hash.hpp"
#include "fuzz/seeds.hpp"
#include "store/engine/database.hpp"
#include "store/schema/backup.hpp"
#include "support/specs.hpp"
#include "web/app.hpp"
#include "web/visitor.hpp"

namespace judge {
namespace {

// Small pages leave few bytes that mean nothing.
void write_fixture(const Path& file) {
  std::ofstream(file).flush();
  connect_to_sqlite(file)->run_script("PRAGMA page_size = 512; PRAGMA foreign_keys = OFF;" +
                                      checkout_file("tests/fixtures/schema-1.sql"));
}

// "METHOD target", then headers, an empty line and the body. Nothing if the server would have refused it.
std::optional<Request> request_in(std::string_view text) {
  const std::string_view head = text.substr(0, text.find("\n\n"));
  const std::vector<std::string_view> lines = split_at(head, '\n');
  const std::vector<std::string_view> words = split_at(lines[0], ' ');
  const auto is_control = [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; };
  if (words.size() != 2 || words[0].empty() || words[1].empty() || std::ranges::any_of(head, is_control))
    return std::nullopt;
  Request request{std::string(words[0]),
                  std::string(words[1]),
                  {},
                  std::string(text.substr(std::min(head.size() + 2, text.size()))),
                  "127.0.0.1"};
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::size_t colon = lines[i].find(':');
    request.headers[lower_case(lines[i].substr(0, colon))] = trimmed(lines[i].substr(colon + 1));
  }
  return request;
}

// The fixture's contest, "cup", is over, and "live" is running. The admin "coach" has that for a token and a
// session, and the contestant "mina" likewise. Every request finds the site the same.
class SmallSite {
 public:
  SmallSite() {
    settings_.server.logins_per_minute = settings_.server.submissions_per_minute = 1'000'000;
    settings_.server.trusted_proxies = {"127.0.0.1"};
    write_fixture(pristine());
    now_ = connect_to_sqlite(pristine())->integer("SELECT max(made_at) FROM backup_manifest").value();
    reopen();
    app_.emplace(*site_, CHECKOUT "/judge/web");
    site_->database->write([](Connection& db) {
      for (const std::string name : {"coach", "mina"}) {
        const Id user = users::named(db, name).value().id;
        users::add_token(db, user, TokenKind::api, content_hash(name), name, {});
        users::add_token(db, user, TokenKind::session, content_hash(name + "-session"), name, 1'000'000);
      }
    });
    must_post("coach", "",
              R"({"id":"live","title":"T","start":"now","duration":"1h","problems":"one","team_size":2})");
    must_post("mina", "/live/join", R"({"team":"mina"})");
    must_post("mina", "/live/clarifications", R"({"text":"Why?"})");
    site_.reset();
    std::filesystem::copy_file(working(), pristine(), std::filesystem::copy_options::overwrite_existing);
    reopen();
  }

  Response respond(const Request& request) {
    std::ignore = app_->pool_for(request);
    Response response = app_->respond(request);
    if (response.events) response.events->next();
    response.events.reset();
    if (request.method != "GET" && response.status < 400) reopen();
    return response;
  }

 private:
  [[nodiscard]] Path pristine() const { return folder_.path() / "pristine"; }
  [[nodiscard]] Path working() const { return folder_.path() / sqlite_file_name; }

  void reopen() {
    site_.reset();
    std::filesystem::copy_file(pristine(), working(), std::filesystem::copy_options::overwrite_existing);
    const JudgeConfig& bundled = bundled_config();
    site_.emplace(open_sqlite(folder_.path(), [this] { return now_; }), cache_,
                  JudgeConfig{settings_, bundled.languages, bundled.library}, Mistakes(),
                  Curriculum{{{"walks", {}, {}, {"one"}}}, {}});
  }

  void must_post(const std::string& who, const std::string& path, const std::string& body) {
    const Response response =
        app_->respond({"POST", "/api/v1/contests" + path, {{"authorization", "Bearer " + who}}, body});
    ensure(response.status < 300, "the site can be set up, but: " + response.body);
  }

  TemporaryFolder folder_;
  Settings settings_;
  Cache cache_{folder_.path() / "cache", mebibytes(64)};
  Millis now_ = 0;
  std::optional<Site> site_;
  std::optional<App> app_;
};

// For each last segment of a route, some sets of fields that it takes.
const json::object& usual_fields() {
  static const json::value fields = parse_json(R"json({
    "problems": [{"q": "one", "tag": "bfs"}],
    "{problem}": [{"hidden": true, "filename": "a.py", "source": "print(1)"}],
    "grid": [{"input": "1 2\n0 1\n"}, {"grid": {"rows": 1, "cols": 2, "cells": [0, 1], "values": {}, "points": {}}}],
    "submissions": [{"problem": "one", "filename": "a.c", "source": "int main() {}", "limit": 9, "before": 9},
                    {"contest": "live", "problem": "A", "language": "python", "source_base64": "MQ==", "verdict": "WA",
                     "all": true, "user": "mina"}],
    "runs": [{"problem": "one", "filename": "a.py", "source": "1", "input": "1 1\n0\n"}],
    "login": [{"name": "mina", "password": "an old password", "next": "/problems?q=a"}],
    "register": [{"name": "sora", "password": "short", "invitation": "0"}],
    "tokens": [{"label": "laptop"}],
    "exports": [{"problem": "one"}],
    "rejudges": [{"submission": 1}, {"contest": "cup", "problem": "one"}],
    "users": [{"after": "a", "name": "mina", "role": "none"}],
    "{name}": [{"role": "setter", "disabled": true}],
    "invitations": [{"role": "setter", "uses": 2}],
    "rosters": [{"file": "id,team\nmina,A\n", "contest": "live", "keep_existing": true}],
    "contests": [{"id": "new", "title": "New", "start": "2099-01-08T19:00", "zone": "Asia/Seoul", "duration": "2h",
                  "freeze": "1h", "penalty": 20, "problems": "one", "roster": "A: mina", "allow_explanations": true}],
    "{contest}": [{"title": "T", "extend": "10m", "freeze": "5m", "penalty": 5}, {"start": "in 5m", "duration": "3h"}],
    "manage": [{"title": "T", "extend": "10m"}, {"problems": "A", "code": "a", "team_size": 3, "organisers": "coach"}],
    "move": [{"team": "Two"}],
    "pin": [{"version": 1}],
    "standings": [{"public": true, "virtual": true, "offset": 0, "limit": 9}],
    "clarifications": [{"text": "Why?", "problem": "A"}],
    "announcements": [{"text": "Note", "problem": "A"}],
    "answer": [{"text": "No.", "public": true}],
    "join": [{"code": "a", "team": "Two"}, {"team_code": "a"}],
    "teams": [{"members": "coach", "name": "Two"}],
    "{team}": [{"name": "Two", "extra_time": "10m", "disqualified": true}],
    "export": [{"format": "csv", "public": true}, {"format": "clics"}, {"format": "sources"}]
})json");
  return fields.get_object();
}

std::string request_text(const HttpRoute& route, const std::string& contest, const std::string& who,
                         const json::object& fields) {
  const bool is_live = contest == "live";
  std::string text = route.method + " " + route.pattern;
  for (const auto& [name, value] : {std::pair{"{contest}", contest.c_str()},
                                    {"{problem}", "one"},
                                    {"{track}", "walks"},
                                    {"{id}", is_live ? "2" : "1"},
                                    {"{team}", is_live ? "2" : "1"},
                                    {"{member}", "mina"},
                                    {"{name}", "mina"}})
    text = replace_all(text, name, value);
  std::string form = "locale=en";
  for (const auto& field : fields) {
    const json::value& value = field.value();
    form.append("&").append(field.key()).append("=");
    const std::string line = json_line(value);
    form += percent_encoded(value.is_string() ? std::string_view(value.get_string()) : trimmed(line));
  }
  const bool is_get = route.method == "GET";
  text += (is_get ? "?" + form : "") + "\naccept-language: ko-KR, en;q=0.5\nx-forwarded-for: ::1\n";
  if (route.pattern.starts_with("/api/"))
    return text + "authorization: Bearer " + who + "\nidempotency-key: 1\n\n" +
           (is_get ? "" : json_line(fields));
  return text + "cookie: gridjudge_theme=dark; " + std::string(session_cookie) + "=" + who +
         "-session\nx-csrf-token: " + combined_hash({"csrf", who + "-session"}) + "\n\n" +
         (is_get ? "" : form);
}

// A route that a contestant may call can still be meant for organisers.
std::vector<std::string> callers_of(const HttpRoute& route) {
  if (route.least_role == Role::contestant) return {"mina", "coach"};
  return {route.least_role ? "coach" : "mina"};
}

Seeds request_seeds() {
  Seeds seeds;
  for (const HttpRoute& route : all_routes()) {
    const json::value* known = usual_fields().if_contains(route.pattern.substr(route.pattern.rfind('/') + 1));
    for (const json::value& fields : known != nullptr ? known->get_array() : json::array(1, json::object())) {
      for (const std::string& who : callers_of(route)) {
        seeds.push_back(request_text(route, "cup", who, fields.get_object()));
        if (route.pattern.find("{contest}") != std::string::npos)
          seeds.push_back(request_text(route, "live", who, fields.get_object()));
      }
    }
  }
  return seeds;
}

void fuzz_request(std::string_view text) {
  static SmallSite site;
  const std::optional<Request> request = request_in(text);
  if (!request) throw BadInput(message("server.malformed"));
  const Response response = unfailing([&] { return site.respond(*request); });
  ensure(response.status < 500, "no request makes the site fail");
  for (const auto& [name, value] : response.headers)
    ensure(value.find_first_of(std::string_view("\r\n\0", 3)) == std::string::npos, "a header is one line");
  if (response.type == "application/json") unfailing([&] { return parse_json(response.body); });
  if (response.type.starts_with("text/html"))
    ensure(valid_utf8(response.body) == response.body, "a page is UTF-8");
  if (response.status >= 400) throw BadInput(Message::verbatim(std::to_string(response.status)));
}

// The input is the damage to a valid backup: three bytes of place and a new byte, any number of times.
Seeds backup_seeds() { return {"", "damaged here and there"}; }

void fuzz_backup(std::string_view damage) {
  static const TemporaryFolder folder;
  static const std::string is_valid = [] {
    write_fixture(folder.path() / "sound");
    return read_file(folder.path() / "sound", mebibytes(16));
  }();
  static const std::unique_ptr<Database> site = open_sqlite(folder.path());
  std::string bytes = is_valid;
  for (; damage.size() >= 4; damage.remove_prefix(1)) {
    std::size_t place = 0;
    for (int digit = 0; digit < 3; ++digit) place = place * 256 + take_choice(damage, 256);
    bytes[place % bytes.size()] = damage[0];
  }
  std::ofstream(folder.path() / "backup", std::ios::binary) << bytes;
  const Backup backup(folder.path() / "backup", folder.path());
  unfailing([&] { backup.restore_into(*site, true); });
}

}  // namespace

FuzzTargets site_targets() {
  return {{"request", request_seeds, fuzz_request}, {"backup", backup_seeds, fuzz_backup}};
}

}  // namespace judge

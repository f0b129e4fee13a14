#include "cli/client/logins.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "base/text/text.hpp"
#include "cli/installation.hpp"
#include "service/fields.hpp"
#include "store/engine/database.hpp"
#include "web/http/http.hpp"

namespace judge {
namespace {

constexpr int logins_format = 1;

Path logins_file() { return default_config_folder() / "logins.json"; }

Fields saved_logins() {
  std::error_code absent;
  if (!std::filesystem::exists(logins_file(), absent)) return {};
  const std::string name = logins_file().string();
  const json::value saved = parse_json(decode_text(read_file(logins_file(), mebibytes(1))), name);
  const json::value* format = saved.is_object() ? saved.get_object().if_contains("format") : nullptr;
  if (format == nullptr || *format != logins_format) throw BadInput({name}, message("client.bad_logins"));
  return {saved.get_object()};
}

}  // namespace

std::string normal_url(const std::string& typed) {
  std::string url = lower_case(trimmed(typed));
  if (is_postgresql_url(url)) throw BadInput(message("usage.database_url"));
  if (url.find("://") == std::string::npos) url.insert(0, is_loopback(url) ? "http://" : "https://");
  const std::optional<std::string> origin = parse_origin(url);
  if (!origin) throw BadInput(message("usage.bad_value", "URL", message("settings.an_origin"), typed));
  return *origin;
}

std::string url_of(const Endpoint& endpoint) {
  const std::string host = endpoint.host == "0.0.0.0" || endpoint.host == "::" ? "localhost" : endpoint.host;
  return "http://" + (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" +
         std::to_string(endpoint.port);
}

void require_encryption(const std::string& url) {
  if (!url.starts_with("http://") || is_loopback(std::string_view(url).substr(7))) return;
  const char* allowed = std::getenv("GRIDJUDGE_ALLOW_HTTP");
  if ((allowed != nullptr && std::string_view(allowed) == "1") || saved_logins().object("tokens").has(url))
    return;
  throw BadInput(message("client.in_the_clear", url));
}

Login login_for(const std::optional<std::string>& server) {
  const char* given = std::getenv("GRIDJUDGE_TOKEN");
  const bool has_token = given != nullptr && *given != '\0';
  const Fields saved = server && has_token ? Fields() : saved_logins();
  if (!server && !saved.has("current")) throw BadInput(message("client.not_logged_in", "URL"));
  const std::string url = normal_url(server ? *server : saved.line("current", 2000));
  require_encryption(url);
  if (has_token) return {url, Fields{{{"GRIDJUDGE_TOKEN", given}}}.line("GRIDJUDGE_TOKEN")};
  if (!saved.object("tokens").has(url)) throw BadInput(message("client.not_logged_in", url));
  return {url, saved.object("tokens").line(url)};
}

bool has_saved_login() { return saved_logins().has("current"); }

void save_login(const Login& login) {
  json::object tokens = saved_logins().object("tokens").values;
  tokens[login.url] = login.token;
  const mode_t usual = umask(077);
  const std::shared_ptr<void> restore(nullptr, [usual](void* /*nothing*/) { umask(usual); });
  save_file(logins_file(),
            json_line(json::object{{"format", logins_format}, {"current", login.url}, {"tokens", tokens}}));
}

}  // namespace judge

// Requests and responses, as plain types that do not depend on Beast.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/units.hpp"

namespace judge {

struct Request {
  std::string method;
  std::string target;                          // as it was sent: the path, and perhaps a query
  std::map<std::string, std::string> headers;  // by name in lower case; repeats are joined
  std::string body;
  std::string peer;  // its address
  // Whether the peer has disconnected. Valid until the response is returned; empty if there is no connection.
  std::function<bool()> has_disconnected;

  // "" if there is none.
  [[nodiscard]] std::string header(const std::string& name) const;
  [[nodiscard]] std::string cookie(std::string_view name) const;
  [[nodiscard]] std::string_view path() const { return std::string_view(target).substr(0, target.find('?')); }
  [[nodiscard]] std::string_view query() const {
    return std::string_view(target).substr(std::min(path().size() + 1, target.size()));
  }
};

// A stream of server-sent events. `next` is called after each `wake`, and at least once in each `interval`.
// If it returns no text, nothing is sent, because the time of the wake-up may be a secret.
struct EventSource {
  struct Chunk {
    std::string text;
    bool is_last = false;
  };
  // `wake` may be called from any thread, for as long as the result is kept. It is optional.
  std::function<std::shared_ptr<void>(std::function<void()> wake)> subscribe;
  std::function<Chunk()> next;
  Duration interval = std::chrono::seconds(5);
};

struct Response {
  int status = 200;
  std::string type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
  std::optional<EventSource> events;
};

// Each kind of request has its own threads, so that it delays no other kind.
enum class RequestPool {
  quick,
  slow,      // hashes a password or unpacks an archive
  analysis,  // may compute for seconds, as a similarity check does. These run one at a time
};

// What the server serves. The functions are called from several threads. `respond` and `admit` may block.
class Application {
 public:
  virtual ~Application() = default;

  virtual Response respond(const Request& request) = 0;
  // Called before a large body is read. Returns a response to refuse the body.
  virtual std::optional<Response> admit(const Request& head, std::uint64_t size) = 0;
  // The response when a request cannot be read, or the server is too busy.
  virtual Response complain(int status) = 0;
  [[nodiscard]] virtual RequestPool pool_for(const Request& head) const = 0;
};

// "Fri, 08 Jan 2027 10:00:00 GMT". Pages use this header to correct their countdowns.
std::string http_date_now();

// Whether a host, in lower case and perhaps with a port, can only be this machine.
bool is_loopback(std::string_view authority);

struct HttpUrl {
  std::string authority;  // the host, and perhaps a port
  std::string target;     // the path, and perhaps a query
};
// Nothing unless it is a whole http or https URL.
std::optional<HttpUrl> parse_http_url(std::string_view text);

std::string percent_encoded(std::string_view text);
// A "%" that starts no escape stays as it is.
std::string percent_decoded(std::string_view text, bool plus_is_space);
// The fields of a query or a form, in order.
std::vector<std::pair<std::string, std::string>> form_fields(std::string_view text);

}  // namespace judge

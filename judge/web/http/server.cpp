#include "web/http/server.hpp"

#include <poll.h>

#include <algorithm>
#include <map>
#include <thread>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <spdlog/spdlog.h>

#include "base/text/text.hpp"
#include "web/http/wire_format.hpp"

namespace judge {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using Parsed = RequestParser::Result;

constexpr std::size_t bytes_per_timeout = 65'536;  // a peer that sends or receives more slowly is dropped
constexpr std::chrono::seconds heartbeat(5);

int status_for(Parsed failure) { return failure == Parsed::header_too_long ? 431 : 400; }

std::string address_of(const tcp::socket& socket) {
  const asio::ip::address address = socket.remote_endpoint().address();
  const bool mapped = address.is_v6() && address.to_v6().is_v4_mapped();
  return mapped ? asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string()
                : address.to_string();
}

bool has_disconnected(int socket) {
  pollfd watched{socket, POLLRDHUP, 0};
  return poll(&watched, 1, 0) > 0;
}

struct Shared {
  Application& application;
  const ServerSettings& settings;
  std::int64_t connections = 0;
  std::map<std::string, std::int64_t> connections_from;
  std::int64_t body_bytes = 0;  // of the large bodies that are being read or answered
  std::int64_t busy = 0;        // connections that are preparing or sending a response
  bool draining = false;
  // The pools are joined before the connections that they work for are destroyed.
  asio::io_context io{1};
  asio::thread_pool quick{4};
  asio::thread_pool slow{2};
  asio::thread_pool analysis{1};
  asio::thread_pool streams{2};  // separate, so that requests do not wait for event streams

  asio::thread_pool& threads_for(const Request& request) {
    const RequestPool pool = application.pool_for(request);
    if (pool == RequestPool::analysis) return analysis;
    return pool == RequestPool::slow ? slow : quick;
  }
};

// Adds an amount to a total until it is destroyed.
class ScopedCount {
 public:
  explicit ScopedCount(std::int64_t& total, std::int64_t share = 1) : total_(total) { set(share); }
  ~ScopedCount() { set(0); }
  ScopedCount(const ScopedCount&) = delete;
  ScopedCount& operator=(const ScopedCount&) = delete;

  void set(std::int64_t share) { total_ += share - std::exchange(share_, share); }

 private:
  std::int64_t& total_;
  std::int64_t share_ = 0;
};

class Connection {
 public:
  Connection(Shared& shared, tcp::socket socket)
      : shared_(shared), peer_(address_of(socket)), stream_(std::move(socket)) {
    ++shared_.connections_from[peer_];
  }
  ~Connection() {
    const auto own = shared_.connections_from.find(peer_);
    if (--own->second == 0) shared_.connections_from.erase(own);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  awaitable<void> run() {
    ScopedCount connected(shared_.connections);
    const ServerSettings& settings = shared_.settings;
    const bool has_too_many = shared_.connections_from[peer_] > settings.connections_per_address &&
                              std::ranges::count(settings.trusted_proxies, peer_) == 0;
    if (shared_.connections > settings.connections || has_too_many) {
      connected.set(0);
      const Response refusal = shared_.application.complain(503);
      co_await send(response_head(refusal, false) + refusal.body);
      co_await linger(std::chrono::seconds(1));
    }
    for (bool again = true; again && !shared_.draining;) again = co_await serve_request();
    co_await linger(std::chrono::seconds(5));
  }

 private:
  // Runs blocking work on a pool, and comes back to the I/O thread.
  awaitable<void> offload(asio::thread_pool& pool, const std::function<void()>& work) {
    asio::steady_timer done(shared_.io, asio::steady_timer::time_point::max());
    std::exception_ptr failure;
    asio::post(pool, [&] {
      try {
        work();
      } catch (...) {
        failure = std::current_exception();
      }
      asio::post(shared_.io, [&] { done.cancel(); });
    });
    beast::error_code cancelled;
    co_await done.async_wait(asio::redirect_error(use_awaitable, cancelled));
    if (failure) std::rethrow_exception(failure);
  }

  awaitable<void> send(std::string text) {
    for (std::size_t sent = 0; sent < text.size(); sent += bytes_per_timeout) {
      stream_.expires_after(shared_.settings.timeout);
      co_await asio::async_write(stream_, asio::buffer(asio::buffer(text) + sent, bytes_per_timeout),
                                 use_awaitable);
    }
  }

  // Closing with unread data resets the connection, and the client may then never see why it was refused.
  // So read until the client closes. This function ends only by throwing.
  awaitable<void> linger(std::chrono::seconds longest) {
    stream_.socket().shutdown(tcp::socket::shutdown_send);
    stream_.expires_after(longest);
    std::vector<char> unread(4096);
    for (;;) co_await stream_.async_read_some(asio::buffer(unread), use_awaitable);
  }

  awaitable<beast::error_code> receive(std::size_t most) {
    beast::error_code error;
    const asio::mutable_buffer space(parser_.prepare(most).data(), most);
    const std::size_t count =
        co_await stream_.async_read_some(space, asio::redirect_error(use_awaitable, error));
    parser_.commit(count);
    co_return error;
  }

  // Returns `needs_more` if the connection ended or timed out, and no response is due.
  awaitable<Parsed> read_head() {
    stream_.expires_after(shared_.settings.timeout);
    for (;;) {
      const Parsed parsed = parser_.parse_head();
      if (parsed != Parsed::needs_more) co_return parsed;
      const beast::error_code error = co_await receive(1024);
      if ((error == asio::error::eof && !parser_.has_started()) || error == beast::error::timeout)
        co_return parsed;
      if (error) co_return Parsed::malformed;
    }
  }

  // Returns a response if the body is refused. The application is asked about the declared size, or about a
  // chunked body each time it grows.
  awaitable<std::optional<Response>> read_body(const Request& head, ScopedCount& held) {
    std::optional<Response> refusal;
    std::uint64_t admitted = small_body_size;
    std::uint64_t size = 0;
    const std::function<void()> ask = [&] { refusal = shared_.application.admit(head, size); };
    bool must_send_continue = parser_.expects_continue();
    for (std::size_t renew_timeout_at = 0;;) {
      size = parser_.body_size();
      if (size > admitted) co_await offload(shared_.quick, ask);
      admitted = std::max(admitted, size);
      if (!refusal && size > small_body_size) {
        held.set(static_cast<std::int64_t>(size));
        if (shared_.body_bytes > (shared_.settings.upload_size * 2 + mebibytes(128)).count)
          refusal = shared_.application.complain(503);
      }
      if (refusal || parser_.is_done()) co_return refusal;
      if (std::exchange(must_send_continue, false)) co_await send("HTTP/1.1 100 Continue\r\n\r\n");
      if (parser_.parsed_bytes() >= renew_timeout_at) {
        stream_.expires_after(shared_.settings.timeout);
        renew_timeout_at = parser_.parsed_bytes() + bytes_per_timeout;
      }
      Parsed parsed = parser_.parse_some_body();
      if (parsed == Parsed::needs_more) {
        const beast::error_code error =
            co_await receive(std::clamp<std::size_t>(size, 1024, most_read_bytes));
        parsed = error ? Parsed::malformed : Parsed::ok;
      }
      if (parsed != Parsed::ok) co_return shared_.application.complain(status_for(parsed));
    }
  }

  // Returns whether the connection stays open for another request.
  awaitable<bool> serve_request() {
    parser_.start_next();
    const Parsed parsed = co_await read_head();
    if (parsed == Parsed::needs_more) co_return false;

    Request request = parser_.head();
    request.peer = peer_;
    std::optional<Response> response;
    if (parsed != Parsed::ok) response = shared_.application.complain(status_for(parsed));
    ScopedCount held(shared_.body_bytes, 0);
    if (!response) response = co_await read_body(request, held);
    request.body = parser_.take_body();
    bool keep_alive = !response && parser_.keeps_alive();
    const bool head_only = request.method == "HEAD";
    {
      const ScopedCount busy(shared_.busy);
      if (!response) {
        request.has_disconnected = [socket = stream_.socket().native_handle()] {
          return has_disconnected(socket);
        };
        const std::function<void()> respond = [&] { response = shared_.application.respond(request); };
        co_await offload(shared_.threads_for(request), respond);
      }
      keep_alive = keep_alive && !response->events && !shared_.draining;
      std::string text = response_head(*response, keep_alive);
      if (!head_only) text += response->body;
      co_await send(std::move(text));
    }
    if (response->events && !head_only) co_await stream(*response->events);
    co_return keep_alive;
  }

  awaitable<void> stream(const EventSource& source) {
    struct Wakeup {
      asio::steady_timer timer;
      bool is_pending = false;
    };
    const auto wakeup = std::make_shared<Wakeup>(Wakeup{asio::steady_timer(shared_.io)});
    const auto wake = [&io = shared_.io, wakeup] {
      asio::post(io, [wakeup] {
        wakeup->is_pending = true;
        wakeup->timer.cancel();
      });
    };
    const std::shared_ptr<void> subscription = source.subscribe ? source.subscribe(wake) : nullptr;
    auto next_beat = std::chrono::steady_clock::now() + heartbeat;
    EventSource::Chunk chunk;
    std::chrono::steady_clock::duration took{};
    const std::function<void()> ask = [&] {
      const auto start = std::chrono::steady_clock::now();
      chunk = source.next();
      took = std::chrono::steady_clock::now() - start;
    };
    while (!chunk.is_last) {
      wakeup->is_pending = false;
      {
        const ScopedCount busy(shared_.busy);
        co_await offload(shared_.streams, ask);
        const bool beats = std::chrono::steady_clock::now() >= next_beat;
        if (beats) next_beat = std::chrono::steady_clock::now() + heartbeat;
        if (beats && chunk.text.empty()) chunk.text = ":\n\n";
        if (!chunk.text.empty()) co_await send(chunk.text);
      }
      if (chunk.is_last) break;
      // Pause, so that a large record that changes constantly does not occupy a whole thread.
      asio::steady_timer pause(shared_.io,
                               std::min<decltype(took)>(took * 4, std::chrono::milliseconds(250)));
      co_await pause.async_wait(use_awaitable);
      if (wakeup->is_pending) continue;
      wakeup->timer.expires_at(std::min<std::chrono::steady_clock::time_point>(
          next_beat, std::chrono::steady_clock::now() + source.interval));
      beast::error_code cancelled;
      co_await wakeup->timer.async_wait(asio::redirect_error(use_awaitable, cancelled));
    }
  }

  Shared& shared_;
  std::string peer_;
  beast::tcp_stream stream_;
  RequestParser parser_;
};

awaitable<void> serve_connection(Shared& shared, tcp::socket socket) {
  try {
    socket.set_option(tcp::no_delay(true));
    Connection connection(shared, std::move(socket));
    co_await connection.run();
  } catch (const boost::system::system_error&) {
    co_return;  // the peer has gone, or was too slow
  } catch (const std::exception& error) {
    spdlog::error("a connection was dropped: {}", printable_line(error.what()));
  }
}

}  // namespace

class Server::Loop {
 public:
  Loop(Application& application, const ServerSettings& settings) : shared_{application, settings} {
    const Endpoint& wanted = settings.listen;
    try {
      const tcp::endpoint endpoint =
          *tcp::resolver(shared_.io)
               .resolve(wanted.host, std::to_string(wanted.port), tcp::resolver::passive)
               .begin();
      acceptor_ = tcp::acceptor(shared_.io, endpoint);
    } catch (const boost::system::system_error& error) {
      throw BadInput(message("server.cannot_listen", wanted.host, wanted.port, error.code().message()));
    }
  }

  [[nodiscard]] Endpoint endpoint() const {
    return {acceptor_.local_endpoint().address().to_string(), acceptor_.local_endpoint().port()};
  }

  void run(const std::function<void()>& drain) {
    std::jthread drainer;
    const auto keep_running = asio::make_work_guard(shared_.io);
    signals_.async_wait([&](beast::error_code /*error*/, int /*number*/) {
      spdlog::info("stopping: finishing the running jobs and requests");
      signals_.clear();
      shared_.draining = true;
      acceptor_.close();
      drainer = std::jthread([&] {
        drain();
        asio::co_spawn(shared_.io, stop_when_idle(), asio::detached);
      });
    });
    asio::co_spawn(shared_.io, accept(), asio::detached);
    shared_.io.run();
    for (asio::thread_pool* pool : {&shared_.quick, &shared_.slow, &shared_.analysis, &shared_.streams}) {
      pool->stop();
      pool->join();
    }
  }

 private:
  awaitable<void> pause() {
    asio::steady_timer timer(shared_.io, std::chrono::milliseconds(50));
    co_await timer.async_wait(use_awaitable);
  }

  awaitable<void> accept() {
    while (!shared_.draining) {
      beast::error_code error;
      tcp::socket socket = co_await acceptor_.async_accept(asio::redirect_error(use_awaitable, error));
      if (!error) asio::co_spawn(shared_.io, serve_connection(shared_, std::move(socket)), asio::detached);
      if (error) co_await pause();  // most likely, there are no free descriptors
    }
  }

  awaitable<void> stop_when_idle() {
    co_await pause();
    for (int pauses = 0; pauses < 100 && shared_.busy > 0; ++pauses) co_await pause();
    shared_.io.stop();
  }

  Shared shared_;
  tcp::acceptor acceptor_{shared_.io};
  asio::signal_set signals_{shared_.io, SIGTERM, SIGINT};
};

Server::Server(Application& application, const ServerSettings& settings)
    : loop_(std::make_unique<Loop>(application, settings)) {}
Server::~Server() = default;

Endpoint Server::endpoint() const { return loop_->endpoint(); }

void Server::run(const std::function<void()>& drain) { loop_->run(drain); }

}  // namespace judge

#include "sandbox/launcher_process.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <utility>  // Boost 1.81's Asio uses std::exchange without including it

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/process.hpp>

namespace judge {
namespace {

namespace process = boost::process::v2;

// Boost 1.81 leaks descriptors to the child, its bind_fd is miscompiled at -O2, and a failed exec runs the
// parent's atexit handlers. This initializer does those three jobs itself.
struct CloseOtherDescriptors {
  int socket;

  template <class Launcher, class Executable>
  boost::system::error_code on_exec_setup(Launcher& /*launcher*/, const Executable& /*program*/,
                                          const char* const*& /*arguments*/) const {
    if (dup2(socket, launcher_socket) == -1 || fcntl(launcher_socket, F_SETFD, 0) == -1) {
      return {errno, boost::system::system_category()};
    }
    close_range(3, ~0U,
                CLOSE_RANGE_CLOEXEC);  // the launcher closes them too, in case this system call is missing
    return {};
  }

  template <class Launcher, class Executable>
  void on_exec_error(Launcher& /*launcher*/, const Executable& /*program*/, const char* const*& /*arguments*/,
                     const boost::system::error_code& /*error*/) const {
    _exit(127);
  }
};

}  // namespace

// Each child has a context of its own: forking on one that other threads use aborts the child.
struct LauncherProcess::Child {
  boost::asio::io_context context;
  process::process handle{context};
};

LauncherProcess::LauncherProcess(const Path& program, const Setup& setup)
    : child_(std::make_unique<Child>()) {
  std::array<int, 2> ends{};
  checked("make a socket pair", socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()));
  socket_ = Descriptor(ends[0]);
  Descriptor theirs(ends[1]);

  boost::system::error_code error;
  process::default_process_launcher spawn;
  const std::array<const char*, 1> no_environment{};
  spawn.env = no_environment.data();
  child_->handle = spawn(child_->context.get_executor(), error, process::filesystem::path(program.string()),
                         std::vector<std::string>(), CloseOtherDescriptors{theirs.get()});
  if (error) throw std::system_error(error.value(), std::generic_category(), "start " + program.string());
  theirs.close();

  send_frame(socket_.get(), encode(setup));
  receive_outcome();
}

LauncherProcess::~LauncherProcess() {
  // Its end of the socket closes when it exits. One that has not by then is killed with its handle.
  constexpr int patience_ms = 5000;
  shutdown(socket_.get(), SHUT_WR);
  pollfd hang_up{socket_.get(), POLLRDHUP, 0};
  if (uninterrupted([&] { return poll(&hang_up, 1, patience_ms); }) == 1) {
    boost::system::error_code already_gone;
    child_->handle.wait(already_gone);
    child_->handle.detach();  // or it would wait again for a process id that is no longer its own
  }
}

void LauncherProcess::start(const Command& command, std::span<const int> descriptors) {
  send_frame(socket_.get(), encode(command), descriptors);
}

void LauncherProcess::start(const RunnerRequest& request) { send_frame(socket_.get(), encode(request)); }

Outcome LauncherProcess::finish(const std::stop_token& cancel) {
  const std::stop_callback on_cancel(cancel, [&] {
    const std::uint32_t empty_frame = 0;
    send(socket_.get(), &empty_frame, sizeof empty_frame, MSG_NOSIGNAL);
  });
  return receive_outcome();
}

Outcome LauncherProcess::receive_outcome() {
  const auto frame = receive_frame(socket_.get());
  if (!frame) throw std::runtime_error("the launcher ended unexpectedly");
  Report report = decode_report(frame->bytes);
  if (!report.failure.empty()) throw std::runtime_error(report.failure);
  return std::move(report.outcome);
}

}  // namespace judge

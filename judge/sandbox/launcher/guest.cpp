#include "sandbox/launcher/guest.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <optional>
#include <stdexcept>

#include "sandbox/launcher/child.hpp"
#include "sandbox/launcher/isolation/identity.hpp"

namespace judge {
namespace {

// What runtimes read of /proc/self. The rest of it also describes the host: its connections, its mounts and
// its cgroups.
constexpr std::array own_proc_files{"auxv", "cmdline", "coredump_filter", "maps", "stat", "statm", "status"};

// A limit that the judge's own hard limit forbids is set as high as it can be.
void set_limit(int resource, std::int64_t amount, bool may_raise = false) {
  rlimit limit{};
  checked("read a resource limit", getrlimit(resource, &limit));
  limit.rlim_cur = std::min(static_cast<rlim_t>(amount), limit.rlim_max);
  if (!may_raise) limit.rlim_max = limit.rlim_cur;
  checked("set a resource limit", setrlimit(resource, &limit));
}

void set_limits(const Command& command, rlim_t other_tasks) {
  const Limits& limits = command.limits;
  // A solution's stack is bounded by its memory, so that endless recursion is MLE rather than a crash.
  // Programs that ask for an unlimited stack may have it.
  const Bytes stack =
      command.profile == Profile::solution ? limits.memory * 2 + mebibytes(128) : mebibytes(256);
  set_limit(RLIMIT_STACK, std::min(stack, limits.memory + gibibytes(1)).count, true);
  // One byte more than is allowed, so that the file's size shows whether the guest exceeded the limit.
  set_limit(RLIMIT_FSIZE, limits.output.count + 1);
  // The supervisor stops the guest much sooner. This limit applies if the supervisor has been killed.
  set_limit(RLIMIT_CPU, std::chrono::ceil<std::chrono::seconds>(cpu_ceiling(limits)).count() + 2);
  set_limit(RLIMIT_NPROC, limits.tasks + static_cast<std::int64_t>(other_tasks));
  set_limit(RLIMIT_NOFILE, 128);
  set_limit(RLIMIT_SIGPENDING, 1024);
  // 0 does not stop a dump that is piped to a crash reporter; 1 stops both kinds.
  set_limit(RLIMIT_CORE, 1);
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

// A Landlock rule is tied to an inode, and /proc makes a new inode for a file that the kernel has dropped
// from its cache. An open descriptor prevents that.
std::vector<Descriptor> hold_proc_files(pid_t guest) {
  std::vector<Descriptor> held;
  held.reserve(own_proc_files.size());
  for (const char* name : own_proc_files)
    held.emplace_back(open(("/proc/" + std::to_string(guest) + "/" + name).c_str(), O_PATH | O_CLOEXEC));
  return held;
}

// Gives the pipes that are not -1 the numbers from 3 on, which any of them may have now.
void connect_other_pipes(std::array<int, 3> pipes) {
  constexpr int first = STDERR_FILENO + 1;
  for (int& pipe : pipes) {
    if (pipe != -1) pipe = checked("move a pipe", fcntl(pipe, F_DUPFD_CLOEXEC, first + std::ssize(pipes)));
  }
  for (int number = first; const int pipe : pipes) {
    if (pipe != -1) checked("connect a pipe", dup2(pipe, number));
    ++number;
  }
}

// Only the process that loads a filter gets its listener, so the guest sends it back through these.
std::array<Descriptor, 2> socket_pair() {
  std::array<int, 2> ends{};
  checked("make a socket pair", socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()));
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor receive_listener(std::array<Descriptor, 2> sockets) {
  sockets[1].close();
  std::optional<Frame> frame = receive_frame(sockets[0].get());
  if (!frame) throw std::runtime_error("the guest was killed as it started");
  return std::move(frame->descriptors.at(0));
}

void load_filters(const Confinement& confinement) {
  try {
    confinement.overrides->load();
  } catch (const std::system_error&) {
    if (confinement.filter != nullptr) throw;  // only a run with no sandbox must work without seccomp
  }
  if (confinement.filter != nullptr) confinement.filter->load();
}

}  // namespace

Guest start_guest(const Request& request, const Confinement& confinement, GuestPipes pipes) {
  // The child shares our memory, and what it allocates before exec is never freed. So everything is allocated
  // here.
  std::vector<std::string> arguments = request.command.arguments;
  std::vector<std::string> environment = request.command.environment;
  environment.insert(environment.end(), {"PATH=/usr/bin:/bin", "LANG=C.UTF-8", "HOME=" + confinement.home,
                                         "TMPDIR=" + confinement.home});
  const std::vector<char*> argv = pointers_to(arguments);
  const std::vector<char*> envp = pointers_to(environment);
  const std::string last_step = "execute " + (arguments.empty() ? "" : arguments[0]);
  std::array<Descriptor, 2> sockets;
  if (confinement.referrals != nullptr) sockets = socket_pair();

  const auto become_guest = [&] {
    checked("start a process group", setpgid(0, 0));  // not a session: see `share_nice_value`
    checked("connect standard input", dup2(request.passed(Passed::input), STDIN_FILENO));
    checked("connect standard output", dup2(pipes.output, STDOUT_FILENO));
    checked("connect standard error", dup2(pipes.log, STDERR_FILENO));
    checked("close other descriptors", close_range(3, ~0U, CLOSE_RANGE_CLOEXEC));
    if (confinement.landlock != nullptr) {
      for (const char* name : own_proc_files)
        confinement.landlock->allow_reading(std::string("/proc/self/") + name);
    }
    if (confinement.leave_root) become_nobody();
    drop_capabilities();
    set_limits(request.command, confinement.other_tasks);
    checked("tie the guest to its supervisor", prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0));
    checked("forbid new privileges", prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
    if (confinement.landlock != nullptr) confinement.landlock->enforce();
    if (confinement.referrals != nullptr)
      send_frame(sockets[1].get(), "", std::array{confinement.referrals->load_with_listener().get()});
    // This comes late, because a descriptor that is needed above may have the same number.
    connect_other_pipes({pipes.result, pipes.requests, pipes.replies});
    load_filters(confinement);
    if (!arguments.empty()) checked(last_step, execve(argv[0], argv.data(), envp.data()));
  };

  static ChildStack stack;
  int pidfd = -1;
  const pid_t pid = run_in_child("start the guest", CLONE_PIDFD, stack, become_guest, &pidfd);
  return {pid, Descriptor(pidfd),
          confinement.landlock == nullptr ? std::vector<Descriptor>() : hold_proc_files(pid),
          confinement.referrals == nullptr ? Descriptor() : receive_listener(std::move(sockets))};
}

}  // namespace judge

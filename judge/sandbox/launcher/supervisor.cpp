#include "sandbox/launcher/supervisor.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <optional>
#include <stdexcept>

#include "sandbox/launcher/log_tap.hpp"
#include "sandbox/launcher/meter.hpp"
#include "sandbox/launcher/scratch.hpp"

namespace judge {
namespace {

// Between two samples a program can touch about 10 MiB. The kernel's own peak is checked at the end as well.
constexpr Duration sample_interval = std::chrono::milliseconds(5);
constexpr int samples_per_slow_check = 10;

Duration now() {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

Duration duration_of(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

class Watch {
 public:
  Watch(const Request& request, const Confinement& confinement)
      : request_(request),
        limits_(request.command.limits),
        confinement_(confinement),
        log_(limits_.log),
        guest_(start_guest(request, confinement, log_.guest_end())),
        meter_(guest_.pid, request.command.profile == Profile::tool) {}

  Outcome run() {
    const std::optional<Ending> stopped = wait_for_end();
    outcome_.ended_at = now();
    const int status = end_all_processes();
    outcome_.wall = std::max(outcome_.ended_at - started_at_ - kept_waiting_, Duration());
    outcome_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    const Ending natural = WIFSIGNALED(status) ? Ending::signalled : Ending::exited;
    outcome_.ending =
        stopped == Ending::cancelled ? *stopped : limit_passed().value_or(stopped.value_or(natural));
    if (outcome_.ending == Ending::signalled && outcome_.code == SIGXFSZ)
      outcome_.ending = Ending::output_limit;
    while (log_.drain() > 0) continue;
    outcome_.log = log_.text();
    return outcome_;
  }

 private:
  // Why the guest must be stopped, or nothing if it ended by itself.
  std::optional<Ending> wait_for_end() {
    // Waking for every line of a guest's debugging would slow the guest down. The pipe is emptied at each
    // sample, and watched only while it is filling fast.
    constexpr std::size_t flood = 4096;
    std::size_t logged = 0;
    bool flooding = false;
    for (Duration next_sample = started_at_ + sample_interval;;) {
      std::array<pollfd, 3> events{{{guest_.pidfd.get(), POLLIN, 0},
                                    {launcher_socket, POLLIN, 0},
                                    {flooding ? log_.our_end() : -1, POLLIN, 0}}};
      const timespec timeout{0, std::max(next_sample - now(), Duration()).count() * 1000};
      ppoll(events.data(), events.size(), &timeout, nullptr);
      if (events[0].revents != 0) return std::nullopt;
      if (events[1].revents != 0) return Ending::cancelled;  // the judge has asked, or has gone
      logged += log_.drain();
      if (now() < next_sample) continue;
      flooding = std::exchange(logged, 0) >= flood;
      if (const auto ending = take_sample()) return ending;
      next_sample = now() + sample_interval;
    }
  }

  std::optional<Ending> take_sample() {
    const Usage usage = meter_.sample();
    outcome_.cpu = std::max(outcome_.cpu, usage.cpu);
    outcome_.memory = std::max(outcome_.memory, usage.memory);
    if (const auto ending = limit_passed()) return ending;
    if (usage.tasks > limits_.tasks) return Ending::task_limit;

    const Duration elapsed = now() - started_at_;
    const auto overdue = [&] { return elapsed - kept_waiting_ > limits_.wall; };
    if (++samples_ % samples_per_slow_check == 0 || overdue()) {
      kept_waiting_ = std::min(kept_waiting_ + meter_.further_waiting(), elapsed);
      if (!confinement_.scratch_has_quota && scratch_is_full(limits_.scratch)) return Ending::scratch_limit;
    }
    // The kernel adds a wait to a thread's figure only when the wait is over, so a thread that is in the
    // queue right now may be owed more than shows.
    if (overdue() && !meter_.any_runnable()) return Ending::wall_limit;
    if (elapsed > wall_ceiling(limits_)) return overdue() ? Ending::wall_limit : Ending::starved;
    return std::nullopt;
  }

  // Java, Node and Python survive SIGXFSZ, so output is judged by its size.
  [[nodiscard]] std::optional<Ending> limit_passed() const {
    struct stat output{};
    if (fstat(request_.passed(Passed::output), &output) == 0 && output.st_size > limits_.output.count) {
      return Ending::output_limit;
    }
    if (outcome_.memory > limits_.memory) return Ending::memory_limit;
    if (outcome_.cpu > limits_.cpu) return Ending::cpu_limit;
    return std::nullopt;
  }

  // Returns the guest's wait status.
  int end_all_processes() {
    // The guest is not yet reaped, so its process group cannot be anyone else's.
    kill(-guest_.pid, SIGKILL);
    int guest_status = 0;
    Duration cpu{};
    while (true) {
      int status = 0;
      rusage usage{};
      const pid_t pid = uninterrupted([&] { return wait4(-guest_.pid, &status, __WALL, &usage); });
      if (pid == -1) break;
      if (pid == guest_.pid) guest_status = status;
      cpu += duration_of(usage.ru_utime) + duration_of(usage.ru_stime);
      outcome_.memory = std::max(outcome_.memory, kibibytes(usage.ru_maxrss));
    }
    outcome_.cpu = std::max(outcome_.cpu, cpu);
    return guest_status;
  }

  const Request& request_;
  const Limits& limits_;
  const Confinement& confinement_;
  LogTap log_;
  Guest guest_;
  Meter meter_;
  Duration started_at_ = now();
  Duration kept_waiting_{};
  int samples_ = 0;
  Outcome outcome_;
};

// Where the judge was started under a hard limit that it cannot lift, most programs still run. One that
// outgrows that stack has done nothing wrong.
void refuse_to_blame_for_small_stack(const Outcome& outcome, const Limits& limits) {
  rlimit stack{};
  if (outcome.ending != Ending::signalled || outcome.code != SIGSEGV || getrlimit(RLIMIT_STACK, &stack) != 0)
    return;
  if (stack.rlim_max >= limits.memory.size() || outcome.memory.size() < stack.rlim_max) return;
  throw std::runtime_error("give the program its stack: the hard limit of `ulimit -s` is " +
                           std::to_string(stack.rlim_max / 1024) + " KiB");
}

}  // namespace

Outcome supervise(const Request& request, const Confinement& confinement) {
  // Many Node solutions read "dev/stdin", from judges that run them in the root folder.
  checked("link dev/", symlink("/dev", "dev"));
  if (request.passed(Passed::files) != -1) unpack_files(request.passed(Passed::files));
  Outcome outcome = Watch(request, confinement).run();
  refuse_to_blame_for_small_stack(outcome, request.command.limits);
  const int products = request.passed(Passed::products);
  if (products != -1 && outcome.ending == Ending::exited &&
      !pack_products(products, request.command.limits.output)) {
    outcome.ending = Ending::output_limit;
    checked("drop the products", ftruncate(products, 0));
  }
  return outcome;
}

}  // namespace judge

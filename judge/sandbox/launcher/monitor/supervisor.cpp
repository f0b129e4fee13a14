#include "sandbox/launcher/monitor/supervisor.hpp"

#include <poll.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <optional>
#include <stdexcept>

#include "sandbox/launcher/isolation/host_bounds.hpp"
#include "sandbox/launcher/isolation/scratch.hpp"
#include "sandbox/launcher/monitor/guest_ending.hpp"
#include "sandbox/launcher/monitor/guest_streams.hpp"
#include "sandbox/launcher/monitor/meter.hpp"
#include "sandbox/launcher/monitor/runner_supervisor.hpp"
#include "sandbox/launcher/monitor/wall_clock.hpp"

namespace judge {
namespace {

// A run is crowded if it has waited for a core this many times as long as it has run.
constexpr int crowded_ratio = 4;

class Watch {
 public:
  Watch(const Request& request, const Confinement& confinement)
      : limits_(request.command.limits),
        confinement_(confinement),
        streams_(request),
        guest_(start_guest(request, confinement, streams_.guest_ends())),
        meter_(guest_.pid, request.command.profile == Profile::tool),
        clock_(request) {}

  Outcome run() {
    const std::optional<Ending> stopped = wait_for_end();
    outcome_.ended_at = now();
    clock_.stop(outcome_.ended_at);
    // An ended guest's figures can be read until it is reaped.
    if (clock_.elapsed() > sample_interval) kept_waiting_ += meter_.new_run_queue_wait();
    const int status = end_all_processes(guest_.pid, outcome_);
    streams_.output.drain();
    note_crowding();
    outcome_.wall = wall();
    outcome_.code = code_in(status);
    outcome_.ending = stopped == Ending::cancelled
                          ? *stopped
                          : exceeded_limit().value_or(stopped.value_or(ending_in(status, limits_)));
    outcome_.host = host_bounds(confinement_.largest_allocation, address_space_);
    streams_.take_logs(outcome_);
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
    bool printing = false;
    for (Duration next_sample = now() + sample_interval;;) {
      std::array<pollfd, 4> events{
          {{guest_.pidfd.get(), POLLIN, 0},
           {launcher_socket, POLLIN, 0},
           {flooding ? streams_.log.our_end() : -1, POLLIN, 0},
           {flooding && streams_.printed ? streams_.printed->our_end() : -1, POLLIN, 0}}};
      const Duration pause =
          std::clamp(next_sample - now(), Duration(), printing ? output_interval : sample_interval);
      const timespec timeout{0, pause.count() * 1000};
      ppoll(events.data(), events.size(), &timeout, nullptr);
      if (events[0].revents != 0) return std::nullopt;
      if (events[1].revents != 0) return Ending::cancelled;  // the judge cancelled, or disconnected
      logged += streams_.drain_logs();
      printing = streams_.output.drain();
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
    address_space_ = std::max(address_space_, usage.address_space);
    const bool is_slow_check = ++samples_ % samples_per_slow_check == 0;
    if (is_slow_check || outcome_.cpu > limits_.cpu) kept_waiting_ += meter_.new_run_queue_wait();
    if (outcome_.cpu > limits_.cpu) note_crowding();
    if (const auto ending = exceeded_limit()) return ending;
    if (usage.tasks > limits_.tasks) return Ending::task_limit;
    if (is_slow_check && !confinement_.scratch_has_quota && scratch_is_full(limits_.scratch))
      return Ending::scratch_limit;
    if (clock_.observe(meter_) && wall() > limits_.wall) return Ending::wall_limit;
    if (clock_.elapsed() > wall_ceiling(limits_)) return Ending::starved;
    return std::nullopt;
  }

  // It stays set if the host becomes quiet, since the time that was counted until then is still too high.
  void note_crowding() {
    outcome_.crowded = outcome_.crowded || kept_waiting_ > outcome_.cpu * crowded_ratio;
  }

  [[nodiscard]] Duration wall() const { return clock_.charged(std::min(outcome_.cpu, limits_.cpu)); }

  [[nodiscard]] std::optional<Ending> exceeded_limit() const {
    if (streams_.output.is_over_limit()) return Ending::output_limit;
    if (outcome_.memory > limits_.memory) return Ending::memory_limit;
    if (outcome_.cpu > (outcome_.crowded ? cpu_ceiling(limits_) : limits_.cpu)) return Ending::cpu_limit;
    return std::nullopt;
  }

  const Limits& limits_;
  const Confinement& confinement_;
  GuestStreams streams_;
  Guest guest_;
  Meter meter_;
  WallClock clock_;
  Duration kept_waiting_{};
  Bytes address_space_;
  int samples_ = 0;
  Outcome outcome_;
};

// Where the judge was started under a hard limit that it cannot raise, most programs still run. A program
// that exceeds that stack or file size is not at fault.
void throw_if_stopped_by_hard_limit(const Outcome& outcome, const Limits& limits) {
  const HostBounds& host = outcome.host;
  const auto refusal = [](const std::string& step, Bytes bound) {
    return std::runtime_error(step + " is " + std::to_string(bound.kib()) + " KiB");
  };
  if (outcome.ending == Ending::signalled && outcome.code == SIGSEGV && host.stack < limits.memory &&
      outcome.memory >= host.stack)
    throw refusal("give the program its stack: the hard limit of `ulimit -s`", host.stack);
  if (outcome.ending == Ending::output_limit && outcome.code == SIGXFSZ && host.file < limits.output)
    throw refusal("let the program write its file: the hard limit of `ulimit -f`", host.file);
}

}  // namespace

Outcome supervise(const Request& request, const Confinement& confinement) {
  // Many Node solutions read "dev/stdin", from judges that run them in the root folder.
  checked("link dev/", symlink("/dev", "dev"));
  if (request.passed(Passed::files) != -1) unpack_files(request.passed(Passed::files));
  if (request.command.runner != RunnerKind::none) return supervise_runner(request, confinement);
  Outcome outcome = Watch(request, confinement).run();
  throw_if_stopped_by_hard_limit(outcome, request.command.limits);
  const int products = request.passed(Passed::products);
  if (products != -1 && outcome.ending == Ending::exited &&
      !pack_products(products, request.command.limits.output)) {
    outcome.ending = Ending::output_limit;
    checked("drop the products", ftruncate(products, 0));
  }
  return outcome;
}

}  // namespace judge

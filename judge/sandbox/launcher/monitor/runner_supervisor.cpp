// The supervisor passes each of the judge's requests to the runner, and watches the run as it would a fresh
// one. It never waits for the runner without a limit, and reads only one short line from it.
//
// A run that exceeds a limit is stopped in two steps, because a new runner is expensive. First the runner's
// child is killed, or a runner that does not fork is given time to stop the run itself. If there is still no
// reply, the runner is killed.
#include "sandbox/launcher/monitor/runner_supervisor.hpp"

#include <poll.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/launcher/isolation/referred_calls.hpp"
#include "sandbox/launcher/isolation/scratch.hpp"
#include "sandbox/launcher/monitor/guest_ending.hpp"
#include "sandbox/launcher/monitor/guest_streams.hpp"
#include "sandbox/launcher/monitor/meter.hpp"
#include "sandbox/launcher/monitor/proc.hpp"
#include "sandbox/launcher/monitor/runner_reply.hpp"
#include "sandbox/launcher/monitor/wall_clock.hpp"

namespace judge {
namespace {

// Most runs end before their first sample is due, so the runner is also sampled this often across runs.
constexpr Duration longest_without_sample = std::chrono::milliseconds(25);
// A runner that has had no request for this long is stopped, so that it uses no core while nobody holds a
// slot.
constexpr int idle_milliseconds = 20;

// When the runner is killed, for a run with this limit.
Duration with_grace(Duration limit) { return limit * 2 + std::chrono::milliseconds(500); }

// The group is checked after the descriptor is opened, because the process id may have been used again.
void kill_in_group(pid_t pid, pid_t group) {
  const Descriptor process(static_cast<int>(syscall(SYS_pidfd_open, pid, 0)));
  if (process && getpgid(pid) == group) syscall(SYS_pidfd_send_signal, process.get(), SIGKILL, nullptr, 0);
}

class RunnerWatch {
 public:
  RunnerWatch(const Request& request, const Confinement& confinement)
      : request_(request),
        confinement_(confinement),
        forks_(request.command.runner == RunnerKind::forks),
        limits_(request.command.limits),
        streams_(request),
        guest_(start_guest(request, confinement, guest_ends())),
        meter_(guest_.pid, forks_) {}
  RunnerWatch(const RunnerWatch&) = delete;
  RunnerWatch& operator=(const RunnerWatch&) = delete;
  ~RunnerWatch() { end_runner(); }

  Outcome serve() {
    for (Outcome outcome = start(); true;) {
      if (outcome.runner != RunnerState::ready) end_runner();
      outcome.runner_cpu = of_all_runs_.cpu;
      if (outcome.runner != RunnerState::ready) return outcome;
      send_frame(launcher_socket, encode(Report{"", std::move(outcome)}));
      const std::optional<RunnerRequest> next = next_request();
      if (!next || next->ends_runner) return {};
      outcome = run(*next);
    }
  }

 private:
  // What is known of the run in progress.
  struct Progress {
    WallClock clock;
    Duration cpu_before{};
    bool may_fork = false;
    std::string reply;
    std::optional<Ending> exceeded;  // the first limit
    Outcome outcome;
  };

  [[nodiscard]] GuestPipes guest_ends() const {
    GuestPipes pipes = streams_.guest_ends();
    pipes.requests = requests_.guest_end();
    pipes.replies = replies_.guest_end();
    return pipes;
  }

  Outcome start() {
    Progress progress{WallClock(request_)};
    const bool is_ready = wait_for_reply(progress) && progress.reply == runner_is_ready && !progress.exceeded;
    Outcome& outcome = progress.outcome;
    streams_.output.discard();
    streams_.take_logs(outcome);
    outcome.ending = progress.exceeded.value_or(Ending::exited);
    outcome.runner = is_ready ? RunnerState::ready : RunnerState::unusable;
    // A child shares the runner's pages, which the meter would count twice.
    if (forks_) shared_memory_ = std::min(meter_.sample().memory, limits_.memory);
    own_files_ = names_in(".");
    return outcome;
  }

  // Nothing if the judge has disconnected.
  [[nodiscard]] std::optional<RunnerRequest> next_request() const {
    pollfd socket{launcher_socket, POLLIN, 0};
    bool is_stopped = false;
    while (true) {
      if (!is_stopped && poll(&socket, 1, idle_milliseconds) != 1)
        is_stopped = kill(-guest_.pid, SIGSTOP) == 0;
      const std::optional<Frame> frame = receive_frame(launcher_socket);
      if (!frame) return std::nullopt;
      if (frame->bytes.empty()) continue;  // a cancellation that came too late
      if (is_stopped) kill(-guest_.pid, SIGCONT);
      return decode_runner_request(frame->bytes);
    }
  }

  Outcome run(const RunnerRequest& wanted) {
    limits_.cpu = wanted.cpu;
    limits_.wall = wanted.wall;
    streams_.output.set_limit(wanted.output);
    meter_.forget_children();
    Progress progress{WallClock(request_), meter_.exact_cpu(), forks_};
    const std::string line = std::to_string(wanted.cpu.count()) + " " + std::to_string(wanted.output.count) +
                             " " + wanted.setting + "\n";
    if (write(requests_.our_end(), line.data(), line.size()) != std::ssize(line))
      return {.runner = RunnerState::unusable};

    const bool has_replied = wait_for_reply(progress);
    Outcome& outcome = progress.outcome;
    outcome.cpu = std::max(outcome.cpu, meter_.exact_cpu() - progress.cpu_before);
    const std::optional<RunnerReply> reply =
        has_replied ? parse_runner_reply(progress.reply) : RunnerReply{end_runner(), {}, true};
    if (!reply) return {.runner = RunnerState::unusable};

    streams_.output.drain();
    if (streams_.output.is_over_limit()) {
      progress.exceeded = progress.exceeded.value_or(Ending::output_limit);
      streams_.output.discard();
    }
    streams_.take_logs(outcome);
    outcome.wall = progress.clock.charged(outcome.cpu);
    outcome.code = code_in(reply->status);
    outcome.ending = progress.exceeded.value_or(reply->stopped.value_or(ending_in(reply->status, limits_)));
    if (!reply->is_last && delete_other_files(own_files_)) outcome.runner = RunnerState::ready;
    return std::move(outcome);
  }

  // False if the runner has ended or must be killed.
  bool wait_for_reply(Progress& progress) {
    bool is_printing = false;
    Duration next_sample = std::min(now() + sample_interval, sampled_at_ + longest_without_sample);
    while (true) {
      if (now() >= next_sample) {
        if (!take_sample(progress)) return false;
        next_sample = now() + sample_interval;
      }
      std::array<pollfd, 4> events{{{launcher_socket, POLLIN, 0},
                                    {replies_.our_end(), POLLIN, 0},
                                    {guest_.pidfd.get(), POLLIN, 0},
                                    {guest_.referred_calls.get(), POLLIN, 0}}};
      const Duration pause =
          std::clamp(next_sample - now(), Duration(), is_printing ? output_interval : sample_interval);
      const timespec timeout{0, pause.count() * 1000};
      ppoll(events.data(), events.size(), &timeout, nullptr);
      if (events[0].revents != 0) {  // the judge cancelled, or disconnected
        progress.exceeded = Ending::cancelled;
        return false;
      }
      if (events[1].revents != 0) {
        progress.reply += replies_.read_some();
        if (progress.reply.ends_with('\n') || progress.reply.size() > longest_runner_reply) return true;
      } else if (events[2].revents != 0) {
        return false;
      } else if ((events[3].revents & POLLIN) != 0) {
        if (decide_referred_call(events[3].fd, progress.may_fork ? guest_.pid : 0)) progress.may_fork = false;
      } else {
        is_printing = drain_streams();
        if (streams_.output.is_over_limit() && !progress.exceeded) next_sample = now();
      }
    }
  }

  // True if they should be emptied again soon.
  bool drain_streams() {
    const bool is_logging = streams_.drain_logs() > kibibytes(32).size();
    const bool is_printing = streams_.output.drain();
    if (streams_.output.is_over_limit()) streams_.output.discard();
    return is_logging || is_printing;
  }

  // Stops a run that exceeds a limit. False if the runner must be killed.
  bool take_sample(Progress& progress) {
    sampled_at_ = now();
    const Usage usage = meter_.sample();
    of_all_runs_.cpu = std::max(of_all_runs_.cpu, usage.cpu);
    Outcome& outcome = progress.outcome;
    outcome.cpu = std::max(outcome.cpu, meter_.exact_cpu() - progress.cpu_before);
    outcome.memory = std::max(outcome.memory, usage.memory - shared_memory_);
    progress.clock.observe(meter_);
    const Duration wall = progress.clock.charged(std::min(outcome.cpu, limits_.cpu));

    std::optional<Ending> fatal;
    if (outcome.cpu > with_grace(limits_.cpu)) fatal = Ending::cpu_limit;
    if (wall > with_grace(limits_.wall)) fatal = Ending::wall_limit;
    if (progress.clock.elapsed() > wall_ceiling(limits_)) fatal = Ending::starved;
    if (usage.tasks > limits_.tasks + (forks_ ? 1 : 0)) fatal = Ending::task_limit;
    if (outcome.memory > limits_.memory) fatal = Ending::memory_limit;
    if (++samples_ % samples_per_slow_check == 0 && !confinement_.scratch_has_quota &&
        scratch_is_full(limits_.scratch))
      fatal = Ending::scratch_limit;

    std::optional<Ending> exceeded = fatal;
    if (forks_ && !exceeded && outcome.cpu > limits_.cpu) exceeded = Ending::cpu_limit;
    if (forks_ && !exceeded && wall > limits_.wall) exceeded = Ending::wall_limit;
    if (streams_.output.is_over_limit()) exceeded = Ending::output_limit;
    if (!progress.exceeded) progress.exceeded = exceeded;
    for (const pid_t pid : meter_.processes()) {
      if (exceeded && pid != guest_.pid) kill_in_group(pid, guest_.pid);
    }
    return !fatal;
  }

  // Returns its wait status.
  int end_runner() {
    if (!status_) status_ = end_all_processes(guest_.pid, of_all_runs_);
    return *status_;
  }

  const Request& request_;
  const Confinement& confinement_;
  bool forks_;
  Limits limits_;  // of the run in progress
  GuestStreams streams_;
  GuestPipe requests_{GuestPipe::Writer::supervisor};
  GuestPipe replies_;
  Guest guest_;
  Meter meter_;
  Outcome of_all_runs_;  // only its time is used
  Bytes shared_memory_;
  std::vector<std::string> own_files_;  // what the working folder held when the runner was ready
  Duration sampled_at_ = now();
  int samples_ = 0;
  std::optional<int> status_;
};

}  // namespace

Outcome supervise_runner(const Request& request, const Confinement& confinement) {
  return RunnerWatch(request, confinement).serve();
}

}  // namespace judge

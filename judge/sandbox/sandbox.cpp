#include "sandbox/sandbox.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <limits>
#include <thread>

#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "sandbox/cancelled.hpp"
#include "sandbox/launcher_process.hpp"
#include "sandbox/memory_file.hpp"

namespace judge {
namespace {

struct Pipe {
  Descriptor from;
  Descriptor into;
};

Pipe make_pipe() {
  std::array<int, 2> ends{};
  checked("make a pipe", pipe2(ends.data(), O_CLOEXEC));
  Pipe pipe{Descriptor(ends[0]), Descriptor(ends[1])};
  checked("share a pipe", fchmod(ends[0], 0666));  // a guest of another user may reopen it as /dev/stdin
  return pipe;
}

// Passes on all that is written to `from`, and returns the start of it. It blocks SIGPIPE in its thread.
std::vector<RecordedWrite> relay(const Descriptor& from, const Descriptor& into,
                                 std::atomic<std::size_t>& order) {
  sigset_t broken_pipe;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
  std::vector<RecordedWrite> heard;
  std::array<char, 4096> buffer{};
  try {
    for (std::size_t total = 0;;) {
      const auto count = checked(
          "listen to a pipe", uninterrupted([&] { return read(from.get(), buffer.data(), buffer.size()); }));
      if (count == 0) break;
      const std::string_view text(buffer.data(), static_cast<std::size_t>(count));
      total += text.size();
      if (total <= mebibytes(1).size()) heard.push_back({order++, std::string(text)});
      write_all(into.get(), text, "relay a pipe");
    }
  } catch (const std::system_error& error) {
    spdlog::debug("{}", error.what());  // the reader's launcher has failed, which its own thread reports
  }
  return heard;
}

Setup setup_for(const SandboxConfig& config) {
  // Root's guests are another user, so root's TMPDIR is used only if every user may write to it.
  std::error_code unusable;
  Path temporary = std::filesystem::temp_directory_path(unusable);
  for (Path folder = temporary; geteuid() == 0 && folder.has_relative_path(); folder = folder.parent_path()) {
    using std::filesystem::perms;
    if ((std::filesystem::status(folder, unusable).permissions() & perms::others_exec) == perms::none)
      temporary.clear();
  }
  return {config.mechanism, config.visible, config.store.string(),
          temporary.is_absolute() ? temporary.string() : "/tmp"};
}

// Returns the file that will hold a tool's products.
Descriptor start_run(LauncherProcess& launcher, const Command& command, const Descriptor& input,
                     const Descriptor& output, const std::vector<NamedFile>& files,
                     const Descriptor& shared_clock = {}) {
  const bool tool = command.profile == Profile::tool;
  const Descriptor bundle = tool || !files.empty() ? sealed_memory_file(pack_bundle(files)) : Descriptor();
  Descriptor products = tool ? empty_memory_file() : Descriptor();
  std::vector<int> passed{input.get(), output.get(), bundle.get(), products.get(), shared_clock.get()};
  std::erase(passed, -1);
  launcher.start(command, passed);
  return products;
}

Run finish_run(LauncherProcess& launcher, const Descriptor& products, const std::stop_token& cancel) {
  Run run;
  run.outcome = launcher.finish(cancel);
  if (products)
    run.products = unpack_bundle(read_memory_file(products, {std::numeric_limits<std::int64_t>::max()}));
  return run;
}

Duration work_of(const Outcome& outcome) {
  constexpr Duration overhead = std::chrono::milliseconds(2);
  return overhead + std::max(outcome.cpu, outcome.wall);
}

bool was_killed(const Run& run) { return run.outcome.ending == Ending::killed; }
bool was_killed(const std::array<Run, 2>& runs) { return was_killed(runs[0]) || was_killed(runs[1]); }

}  // namespace

std::string_view name_of(Mechanism mechanism) {
  switch (mechanism) {
    case Mechanism::namespaces: return "namespaces";
    case Mechanism::landlock: return "landlock";
    case Mechanism::none: break;
  }
  return "none";
}

std::unique_ptr<LauncherProcess> start_launcher(const SandboxConfig& config) {
  return std::make_unique<LauncherProcess>(config.launcher, setup_for(config));
}

std::string output_in(const Descriptor& file, const Outcome& outcome, Bytes limit) {
  return read_memory_file(file, outcome.ending == Ending::output_limit ? kibibytes(64) : limit);
}

Sandbox::Sandbox(SandboxConfig config) : config_(std::move(config)) {}
Sandbox::~Sandbox() = default;

LauncherProcess& Sandbox::launcher(std::size_t index) {
  auto& launcher = launchers_.at(index);
  if (!launcher) launcher = start_launcher(config_);
  return *launcher;
}

template <class Attempt>
auto Sandbox::with_retry(const std::stop_token& cancel, const Attempt& attempt) {
  std::stop_source either;
  const std::stop_callback on_cancel(cancel, [&] { either.request_stop(); });
  const std::stop_callback on_job_cancel(job_cancel_, [&] { either.request_stop(); });
  for (bool last = false;; last = true) {
    try {
      auto result = attempt(either.get_token());
      if (job_cancel_.stop_requested()) throw Cancelled();
      if (!was_killed(result)) return result;
      spdlog::warn("something outside the judge killed a program; the host may be out of memory");
      if (last) throw JudgeFailure(message("sandbox.killed"));
    } catch (const std::runtime_error& fault) {
      spdlog::debug("sandbox ({}): {}", name_of(config_.mechanism), fault.what());
      launchers_ = {};
      if (last) throw JudgeFailure(message("sandbox.failed", fault.what()));
    }
  }
}

Run Sandbox::run(const Command& command, std::string_view input, const std::stop_token& cancel,
                 const std::vector<NamedFile>& files) {
  return with_retry(cancel, [&](const std::stop_token& stop) {
    const Descriptor input_file = sealed_memory_file(input);
    const Descriptor output_file = empty_memory_file();
    const Descriptor products = start_run(launcher(0), command, input_file, output_file, files);
    Run run = finish_run(launcher(0), products, stop);
    work_ += work_of(run.outcome);
    run.touched_input = lseek(input_file.get(), 0, SEEK_CUR) > 0;
    run.output = output_in(output_file, run.outcome, command.limits.output);
    return run;
  });
}

std::array<Run, 2> Sandbox::run_pair(const std::array<Command, 2>& commands, const std::stop_token& cancel,
                                     const std::array<std::vector<NamedFile>, 2>& files,
                                     RecordDialogue listen) {
  return with_retry(cancel, [&](const std::stop_token& stop) {
    std::array pipes{make_pipe(), make_pipe()};
    std::array<Pipe, 2> taps;
    std::array<Descriptor, 2> products;
    const Descriptor shared_clock = empty_memory_file();
    for (std::size_t side = 0; side < 2; ++side) {
      if (listen == RecordDialogue::yes) taps.at(side) = make_pipe();
      Descriptor& output = listen == RecordDialogue::yes ? taps.at(side).into : pipes.at(1 - side).into;
      Command command = commands.at(side);
      command.paired = true;
      products.at(side) =
          start_run(launcher(side), command, pipes.at(side).from, output, files.at(side), shared_clock);
      output.close();
    }
    std::atomic<std::size_t> order = 0;
    std::array<std::vector<RecordedWrite>, 2> heard;
    std::vector<std::jthread> relays;
    for (std::size_t side = 0; side < 2 && listen == RecordDialogue::yes; ++side) {
      relays.emplace_back([&, side] {
        const Descriptor into = std::move(pipes.at(1 - side).into);
        heard.at(side) = relay(taps.at(side).from, into, order);
      });
    }
    std::array<Run, 2> runs;
    parallel_for(2, 2, [&](std::size_t side) {
      const Descriptor input = std::move(pipes.at(side).from);
      runs.at(side) = finish_run(launcher(side), products.at(side), stop);
      std::array<char, 4096> unread{};
      while (read_up_to(input.get(), unread.data(), unread.size(), "empty a pipe") > 0) continue;
    });
    relays.clear();
    work_ += work_of(runs[0].outcome) + runs[1].outcome.cpu;
    for (std::size_t side = 0; side < 2; ++side) runs.at(side).recorded = std::move(heard.at(side));
    return runs;
  });
}

void Sandbox::probe() {
  // The launcher takes a command without arguments as a request to exit in place of the exec.
  const Duration time = std::chrono::seconds(10);
  run({Profile::solution, {time, time, mebibytes(64), kibibytes(1)}, {}, {}, {}}, "");
}

}  // namespace judge

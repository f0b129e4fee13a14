// Runs one command under limits and reports what happened.
//
//   judge ── socket ── launcher ── supervisor ── guest
//
// The launcher (see launcher/main.cpp) is a small program that lives as long as its Sandbox. Guests never
// start from the judge itself, because a process's peak memory is inherited across exec.
#pragma once

#include <array>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"
#include "base/files/files.hpp"
#include "sandbox/command.hpp"

namespace judge {

class LauncherProcess;

std::string_view name_of(Mechanism mechanism);

struct SandboxConfig {
  Path launcher;
  Mechanism mechanism = Mechanism::namespaces;
  std::vector<std::string> visible;  // the toolchain: all that a guest may read of the host
  Path store;                        // holds all that may be attached; a guest sees only its own attachments
};

// Starts a launcher for such sandboxes. Throws std::runtime_error.
std::unique_ptr<LauncherProcess> start_launcher(const SandboxConfig& config);

// What one side of a pair wrote at once.
struct RecordedWrite {
  std::size_t order = 0;  // among those of both sides
  std::string text;
};

// Whether to record what the two programs of a pair write. That slows each exchange, so grading never
// records.
enum class RecordDialogue { no, yes };

struct Run {
  Outcome outcome;
  std::string output;                   // only the front of it, if the output limit ended the run
  bool touched_input = false;           // whether it read from descriptor 0
  std::vector<NamedFile> products;      // the regular files that a tool left under out/, sorted
  std::vector<RecordedWrite> recorded;  // the first mebibyte that it wrote, in a pair that was recorded
};

// What a guest with this outcome wrote to `file`.
std::string output_in(const Descriptor& file, const Outcome& outcome, Bytes limit);

// One run at a time. A fault of the sandbox is tried once more with a new launcher and then thrown as
// JudgeFailure; it is never an Outcome. The same applies to a guest that something outside the judge kills.
class Sandbox {
 public:
  explicit Sandbox(SandboxConfig config);
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  // `files` are put in the guest's working folder.
  Run run(const Command& command, std::string_view input, const std::stop_token& cancel = {},
          const std::vector<NamedFile>& files = {});

  // Runs both at once, apart from each other but for a pipe from each one's output to the other's input.
  // Neither sees the other's pipe close before the other's `ended_at`, so the order of those times shows
  // which program ended first. What is written to a program that has ended is discarded, so no result depends
  // on a race with SIGPIPE. A solution's wall clock is paused while the tool that it is paired with is busy.
  std::array<Run, 2> run_pair(const std::array<Command, 2>& commands, const std::stop_token& cancel = {},
                              const std::array<std::vector<NamedFile>, 2>& files = {},
                              RecordDialogue listen = RecordDialogue::no);

  // Performs every step of a run except the exec, and throws JudgeFailure with the first step that fails.
  void probe();

  // Once `stop` is requested, `run` and `run_pair` end their programs and throw Cancelled.
  void cancel_on(std::stop_token stop) { job_cancel_ = std::move(stop); }
  [[nodiscard]] const std::stop_token& job_cancel() const { return job_cancel_; }

  [[nodiscard]] Mechanism mechanism() const { return config_.mechanism; }

  // What all its runs have cost so far, whatever the load on the host: their processor time, the time that
  // they slept, and a fixed overhead for each.
  [[nodiscard]] Duration work() const { return work_; }
  // For a run that was made elsewhere while this sandbox was held.
  void add_work(Duration work) { work_ += work; }

 private:
  LauncherProcess& launcher(std::size_t index);
  template <class Attempt>
  auto with_retry(const std::stop_token& cancel, const Attempt& attempt);

  SandboxConfig config_;
  std::stop_token job_cancel_;
  Duration work_{};
  std::array<std::unique_ptr<LauncherProcess>, 2> launchers_;  // the second only for pairs
};

}  // namespace judge

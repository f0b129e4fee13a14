// What a sandbox is asked to run, and what it reports. The program that it runs is called the guest. These
// are measurements; the grading module turns them into verdicts.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/units.hpp"

namespace judge {

enum class Mechanism : std::uint8_t {
  namespaces,  // a private view of files, processes and the network, and the system call filter
  landlock,    // for hosts that forbid namespaces: file access rules, and the same filter
  none,        // limits only
};

enum class Profile : std::uint8_t {
  solution,  // threads, but no child processes
  tool,      // may fork; its time and memory are summed over its processes
};

// A runner stays alive and runs one solution many times; see warm_program.hpp.
enum class RunnerKind : std::uint8_t {
  none,     // the guest is not a runner
  threads,  // each run is in the runner's own process
  forks,    // each run is a child of the runner
};

struct Limits {
  Duration cpu{};   // user plus system
  Duration wall{};  // running or sleeping; not waiting for a core, the disk or a busy partner
  Bytes memory;     // peak resident size, page tables included
  Bytes output;     // standard output, and any one file
  Bytes scratch = mebibytes(16);
  Bytes log = kibibytes(64);  // of standard error; the middle of a longer one is dropped
  std::int32_t tasks = 64;    // threads and processes
  Bytes allocation;           // the most memory that it may ask for at once, used or not; 0 for no limit
};

// Where a run may spend a long time waiting for a core, it is still stopped after this long by the clock.
constexpr Duration wall_ceiling(const Limits& limits) { return limits.wall * 10 + std::chrono::seconds(30); }

// Programs that share a core evict each other's data from its caches, so the same work can take three times
// the processor time. A crowded run (see Outcome) may therefore go on until it has used this much.
constexpr Duration cpu_ceiling(const Limits& limits) { return limits.cpu * 3; }

// A folder of the host that the guest may read, under `name` in its working folder.
struct Attachment {
  std::string name;
  std::string folder;  // relative to the sandbox's store
};

// The guest starts in an empty, writable folder that holds only its attachments, its files and `out/`.
struct Command {
  Profile profile = Profile::solution;
  Limits limits;
  std::vector<std::string> arguments;    // the first is the path of the program
  std::vector<std::string> environment;  // NAME=value, besides PATH, LANG, HOME and TMPDIR
  std::vector<Attachment> attachments;
  // The run's output is what it writes to descriptor 3, and standard output has no limit.
  bool result_channel = false;
  // Deleting a file succeeds but does nothing. Valgrind does not start unless it can delete its temporary
  // files.
  bool ignores_unlink = false;
  bool paired = false;  // set by Sandbox::run_pair
  RunnerKind runner = RunnerKind::none;
};

// One run by a runner. Its other limits are those of the runner's command.
struct RunnerRequest {
  Duration cpu{};
  Duration wall{};
  Bytes output;
  std::string setting;       // one short line, which the runner passes to the solution
  bool ends_runner = false;  // if set, there is no run
};

enum class RunnerState : std::uint8_t {
  ended,
  ready,     // for another run
  unusable,  // it has ended, and a new one would not work either. The rest of the outcome means nothing
};

enum class Ending : std::uint8_t {
  exited,
  signalled,
  cpu_limit,
  wall_limit,
  memory_limit,
  allocation_limit,
  output_limit,
  scratch_limit,  // only where the kernel cannot refuse the write itself
  task_limit,     // only where the kernel cannot refuse the new task itself
  starved,        // it waited so long for a core that it reached the wall ceiling
  killed,         // by something outside the judge. Sandbox tries again or throws, and never returns this
  cancelled,
};

// What the host would have refused a run, whatever its limits were.
struct HostBounds {
  Bytes allocation{INT64_MAX};  // one request for more memory than this
  Bytes file{INT64_MAX};        // a larger file
  Bytes stack{INT64_MAX};       // a deeper stack
};

struct Outcome {
  Ending ending = Ending::exited;
  std::int32_t code = 0;  // the exit status, or the signal
  Duration cpu{};
  Duration wall{};
  Bytes memory;
  Duration ended_at{};  // on the host's monotonic clock, taken before the guest's pipes close
  std::string log;
  std::string printed;   // standard output, cut like the log, if the command has a result channel
  bool crowded = false;  // it waited for a core several times as long as it ran, so `cpu` may be too high
  HostBounds host;
  RunnerState runner = RunnerState::ended;
  // What a runner and its children have used since it started. It may lag a few runs behind, but it includes
  // children that ended before they were sampled, which `cpu` does not.
  Duration runner_cpu{};

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
  [[nodiscard]] bool ended_by_itself() const {
    return ending == Ending::exited || ending == Ending::signalled;
  }
};

}  // namespace judge

// What a sandbox is asked to run, and what it reports. Nothing here is a verdict.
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

struct Limits {
  Duration cpu{};   // user plus system
  Duration wall{};  // not counting time spent waiting for a core
  Bytes memory;     // peak resident size, page tables included
  Bytes output;     // standard output, and any one file
  Bytes scratch = mebibytes(16);
  Bytes log = kibibytes(64);  // of standard error; the middle of a longer one is dropped
  std::int32_t tasks = 64;    // threads and processes
};

// Where a run may spend a long time waiting for a core, it is still stopped after this long by the clock.
constexpr Duration wall_ceiling(const Limits& limits) { return limits.wall * 10 + std::chrono::seconds(30); }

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
};

enum class Ending : std::uint8_t {
  exited,
  signalled,
  cpu_limit,
  wall_limit,
  memory_limit,
  output_limit,
  scratch_limit,  // only where the kernel cannot refuse the write itself
  task_limit,     // only where the kernel cannot refuse the new task itself
  starved,        // stopped at the wall ceiling, through no fault of its own
  cancelled,
};

struct Outcome {
  Ending ending = Ending::exited;
  std::int32_t code = 0;  // the exit status, or the signal
  Duration cpu{};
  Duration wall{};
  Bytes memory;
  Duration ended_at{};  // on the host's monotonic clock, taken before the guest's pipes close
  std::string log;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

}  // namespace judge

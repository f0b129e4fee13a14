// The messages that the judge and a launcher exchange over their socket:
//
//   judge:    Setup             launcher: Report (empty, or why it cannot work)
//   judge:    Request + files   launcher: Report
//   judge:    an empty frame, at any time, to cancel the run in progress
//
// If the command is a runner, its Report comes once it is ready. For as long as the last Report says so:
//
//   judge:    RunnerRequest     launcher: Report
//
// A frame is a 32-bit length and that many bytes. Both ends are built together, so there are no versions.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"
#include "sandbox/command.hpp"

namespace judge {

// The launcher's end of the socket is its standard input.
constexpr int launcher_socket = 0;

struct Setup {
  Mechanism mechanism = Mechanism::namespaces;
  std::vector<std::string> visible;  // the toolchain: files and folders that every guest may read
  std::string store;                 // holds all that may be attached
  std::string temporary_folder;      // for scratch folders, where there are no namespaces
};

// A Command travels with these descriptors, in this order. The last two are optional. A paired
// command has one more at the end: the file that its WallClock shares with its partner's.
enum class Passed : std::uint8_t { input, output, files, products };

struct Report {
  std::string failure;  // the step of the sandbox that failed, and its errno; empty if none did
  Outcome outcome;
};

// Files are sent in a bundle. That is a memory file which holds this header, the name and the content of each
// file.
struct BundleHeader {
  std::uint64_t name_size = 0;
  std::uint64_t content_size = 0;
};

std::string encode(Setup setup);
std::string encode(Command command);
std::string encode(RunnerRequest request);
std::string encode(Report report);

// These throw std::runtime_error on bytes that `encode` did not make.
Setup decode_setup(std::string_view bytes);
Command decode_command(std::string_view bytes);
RunnerRequest decode_runner_request(std::string_view bytes);
Report decode_report(std::string_view bytes);

struct Frame {
  std::string bytes;
  std::vector<Descriptor> descriptors;
};

// These throw std::system_error. receive_frame gives nothing once the other end has closed.
void send_frame(int socket, std::string_view bytes, std::span<const int> descriptors = {});
std::optional<Frame> receive_frame(int socket);

}  // namespace judge

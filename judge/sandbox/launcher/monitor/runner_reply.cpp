#include "sandbox/launcher/monitor/runner_reply.hpp"

#include <sys/wait.h>

#include <charconv>
#include <csignal>
#include <cstdint>

namespace judge {
namespace {

bool remove_ending(std::string_view& line, std::string_view ending) {
  if (!line.ends_with(ending)) return false;
  line.remove_suffix(ending.size());
  return true;
}

// The number that is all the rest of the line.
std::optional<int> byte_after(std::string_view line, std::string_view word) {
  if (!line.starts_with(word)) return std::nullopt;
  std::uint8_t number = 0;
  const auto [end, error] = std::from_chars(line.begin() + word.size(), line.end(), number);
  return error == std::errc() && end == line.end() ? std::optional<int>(number) : std::nullopt;
}

}  // namespace

std::optional<RunnerReply> parse_runner_reply(std::string_view line) {
  if (!remove_ending(line, "\n")) return std::nullopt;
  const bool is_last = remove_ending(line, " last");
  if (line == "time") return RunnerReply{0, Ending::cpu_limit, is_last};
  if (line == "memory") return RunnerReply{0, Ending::memory_limit, is_last};
  if (line == "output") return RunnerReply{0, Ending::output_limit, is_last};
  if (const auto status = byte_after(line, "exit ")) return RunnerReply{W_EXITCODE(*status, 0), {}, is_last};
  if (const auto signal = byte_after(line, "signal "); signal > 0 && signal < NSIG)
    return RunnerReply{W_EXITCODE(0, *signal), {}, is_last};
  return std::nullopt;
}

}  // namespace judge

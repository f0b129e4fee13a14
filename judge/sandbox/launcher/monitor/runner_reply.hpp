// The lines that a runner sends; docs/languages.md describes them. A runner is as untrusted as its solution.
#pragma once

#include <optional>
#include <string_view>

#include "sandbox/command.hpp"

namespace judge {

constexpr std::size_t longest_runner_reply = 32;
constexpr std::string_view runner_is_ready = "ready\n";

struct RunnerReply {
  int status = 0;                 // as from wait(2)
  std::optional<Ending> stopped;  // the limit at which the runner stopped the run, if it did
  bool is_last = false;
};

// `line` includes its newline. Nothing for `fresh`, or for anything that is not a reply.
std::optional<RunnerReply> parse_runner_reply(std::string_view line);

}  // namespace judge

#pragma once

#include <optional>

#include "sandbox/launcher/guest.hpp"
#include "sandbox/launcher/monitor/log_reader.hpp"
#include "sandbox/launcher/monitor/output_reader.hpp"
#include "sandbox/launcher/request.hpp"

namespace judge {

// How often to empty the output while the guest prints fast. Waking on each write instead would add to the
// guest's processor time.
constexpr Duration output_interval = std::chrono::microseconds(200);

// All that a guest writes.
struct GuestStreams {
  explicit GuestStreams(const Request& request);

  [[nodiscard]] GuestPipes guest_ends() const;

  // Takes what is in `log` and `printed` now, and says how much that was.
  std::size_t drain_logs();

  // Moves both to the outcome, with the rest of what is in their pipes.
  void take_logs(Outcome& outcome);

  LogReader log;
  std::optional<LogReader> printed;  // standard output, if `output` is a result channel
  OutputReader output;
};

}  // namespace judge

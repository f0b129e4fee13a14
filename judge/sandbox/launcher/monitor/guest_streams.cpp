#include "sandbox/launcher/monitor/guest_streams.hpp"

namespace judge {

GuestStreams::GuestStreams(const Request& request)
    : log(request.command.limits.log), output(request.passed(Passed::output), request.command.limits.output) {
  if (request.command.result_channel) printed.emplace(request.command.limits.log);
}

GuestPipes GuestStreams::guest_ends() const {
  if (!printed) return {output.guest_end(), log.guest_end()};
  return {printed->guest_end(), log.guest_end(), output.guest_end()};
}

std::size_t GuestStreams::drain_logs() { return log.drain() + (printed ? printed->drain() : 0); }

void GuestStreams::take_logs(Outcome& outcome) {
  // No pipe holds more than this many reads. A runner is still alive, and could write for ever.
  constexpr int most_reads = 16;
  for (int reads = 0; reads < most_reads && drain_logs() > 0;) ++reads;
  outcome.log = log.text();
  log.clear();
  if (!printed) return;
  outcome.printed = printed->text();
  printed->clear();
}

}  // namespace judge

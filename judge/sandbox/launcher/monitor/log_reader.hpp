#pragma once

#include <string>

#include "base/units.hpp"
#include "sandbox/launcher/guest_pipe.hpp"

namespace judge {

// A pipe for the guest's standard error that takes any amount and keeps the start and the end. A compiler's
// first error is at the start, and a runtime's crash report is at the end.
class LogReader {
 public:
  explicit LogReader(Bytes limit);

  [[nodiscard]] int guest_end() const { return pipe_.guest_end(); }
  [[nodiscard]] int our_end() const { return pipe_.our_end(); }

  // Takes what is in the pipe now, without waiting, and says how much that was.
  std::size_t drain();

  // At most the limit, and never cut inside a UTF-8 character.
  [[nodiscard]] std::string text() const;

  // Forgets what it has taken.
  void clear();

 private:
  GuestPipe pipe_;
  std::size_t half_;
  std::string head_;
  std::string tail_;
  bool dropped_ = false;
};

}  // namespace judge

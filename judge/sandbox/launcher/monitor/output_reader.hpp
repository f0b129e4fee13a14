#pragma once

#include <optional>

#include "base/units.hpp"
#include "sandbox/launcher/guest_pipe.hpp"

namespace judge {

// The guest's standard output. It is always a pipe: opening /dev/stdout again would empty a file, or write
// over its start. The supervisor copies the pipe to the judge's file.
class OutputReader {
 public:
  // A destination that is itself a pipe, as in a pair, is given to the guest as it is.
  OutputReader(int destination, Bytes limit);

  [[nodiscard]] int guest_end() const { return pipe_ ? pipe_->guest_end() : destination_; }

  // Copies all that is in the pipe now, without waiting. True if the pipe is filling so fast that it should
  // be emptied again soon.
  bool drain();

  [[nodiscard]] bool is_over_limit() const { return room_ < 0; }

  // Drops what is in the pipe now.
  void discard() const;
  // Starts to count again, for a runner's next run.
  void set_limit(Bytes limit) { room_ = limit.count; }

 private:
  int destination_;
  std::int64_t room_;
  std::optional<GuestPipe> pipe_;
  std::size_t capacity_ = 0;
};

}  // namespace judge

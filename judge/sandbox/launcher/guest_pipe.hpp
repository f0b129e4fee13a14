#pragma once

#include <string_view>

#include "base/descriptor.hpp"

namespace judge {

// A pipe between the guest and its supervisor. The supervisor's end never blocks.
class GuestPipe {
 public:
  enum class Writer { guest, supervisor };
  explicit GuestPipe(Writer writer = Writer::guest);

  [[nodiscard]] int guest_end() const { return guest_end_.get(); }
  [[nodiscard]] int our_end() const { return our_end_.get(); }

  // Up to 64 KiB of what is in the pipe now, without waiting. Valid until any pipe is read again.
  [[nodiscard]] std::string_view read_some() const;

 private:
  Descriptor our_end_;
  Descriptor guest_end_;
};

}  // namespace judge

#include "sandbox/launcher/guest_pipe.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <utility>

namespace judge {

GuestPipe::GuestPipe(Writer writer) {
  std::array<int, 2> ends{};
  checked("make a pipe", pipe2(ends.data(), O_CLOEXEC));
  if (writer == Writer::supervisor) std::swap(ends[0], ends[1]);
  our_end_ = Descriptor(ends[0]);
  guest_end_ = Descriptor(ends[1]);
  checked("make a pipe", fcntl(our_end_.get(), F_SETFL, O_NONBLOCK));
  // A guest of another user may reopen it, as /dev/stdout or /dev/stderr.
  checked("share a pipe", fchmod(our_end_.get(), 0666));
}

std::string_view GuestPipe::read_some() const {
  static std::array<char, 65536> block;
  const ssize_t count = read(our_end_.get(), block.data(), block.size());
  return {block.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

}  // namespace judge

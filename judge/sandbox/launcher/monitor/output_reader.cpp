#include "sandbox/launcher/monitor/output_reader.hpp"

#include <fcntl.h>
#include <sys/stat.h>

namespace judge {

OutputReader::OutputReader(int destination, Bytes limit) : destination_(destination), room_(limit.count) {
  struct stat status{};
  checked("look at standard output", fstat(destination, &status));
  if (S_ISFIFO(status.st_mode)) return;
  const int end = pipe_.emplace().our_end();
  fcntl(end, F_SETPIPE_SZ, 256 * 1024);  // if the user's quota refuses this, large outputs are only slower
  capacity_ = static_cast<std::size_t>(checked("measure a pipe", fcntl(end, F_GETPIPE_SZ)));
}

void OutputReader::discard() const {
  for (std::size_t dropped = 0; dropped < capacity_;) {
    const std::size_t count = pipe_->read_some().size();
    if (count == 0) break;
    dropped += count;
  }
}

bool OutputReader::drain() {
  std::size_t copied = 0;
  while (copied < capacity_ && !is_over_limit()) {
    const std::string_view block = pipe_->read_some();
    if (block.empty()) break;
    write_all(destination_, block, "keep the program's output");
    copied += block.size();
    room_ -= static_cast<std::int64_t>(block.size());
  }
  return copied > capacity_ / 32;
}

}  // namespace judge

#include "sandbox/launcher/log_tap.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>

namespace judge {

LogTap::LogTap(Bytes limit) : half_(limit.size() / 2) {
  std::array<int, 2> ends{};
  checked("make a pipe", pipe2(ends.data(), O_CLOEXEC));
  from_ = Descriptor(ends[0]);
  into_ = Descriptor(ends[1]);
  checked("make a pipe", fcntl(from_.get(), F_SETFL, O_NONBLOCK));
  checked("share a pipe", fchmod(from_.get(), 0622));  // a guest of another user may reopen it as /dev/stderr
}

std::size_t LogTap::drain() {
  static std::array<char, 65536> block;  // as much as a pipe holds
  const ssize_t count = read(from_.get(), block.data(), block.size());
  if (count <= 0) return 0;
  const std::string_view fresh(block.data(), static_cast<std::size_t>(count));
  const std::size_t for_head = std::min(fresh.size(), half_ - head_.size());
  head_ += fresh.substr(0, for_head);
  tail_ += fresh.substr(for_head);
  if (tail_.size() > half_) {
    tail_.erase(0, tail_.size() - half_);
    dropped_ = true;
  }
  return fresh.size();
}

std::string LogTap::text() const {
  if (!dropped_) return head_ + tail_;
  constexpr std::string_view gap = "\n[...]\n";
  const auto continues_character = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80; };
  std::size_t head_end = head_.size() - std::min(head_.size(), gap.size());
  while (head_end > 0 && continues_character(head_[head_end])) --head_end;
  return head_.substr(0, head_end)
      .append(gap)
      .append(std::ranges::find_if_not(tail_, continues_character), tail_.end());
}

}  // namespace judge

#include "sandbox/launcher/monitor/log_reader.hpp"

#include <algorithm>

namespace judge {

LogReader::LogReader(Bytes limit) : half_(limit.size() / 2) {}

std::size_t LogReader::drain() {
  const std::string_view fresh = pipe_.read_some();
  const std::size_t for_head = std::min(fresh.size(), half_ - head_.size());
  head_ += fresh.substr(0, for_head);
  tail_ += fresh.substr(for_head);
  if (tail_.size() > half_) {
    tail_.erase(0, tail_.size() - half_);
    dropped_ = true;
  }
  return fresh.size();
}

void LogReader::clear() {
  head_.clear();
  tail_.clear();
  dropped_ = false;
}

std::string LogReader::text() const {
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

// The first-in, first-out queue of the breadth-first searches.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace gridjudge::detail {

// A window that slides along one array. The array grows with the frontier of a search, not with its grid, so
// it stays in the cache.
template <class Entry>
class Queue {
 public:
  bool empty() const { return head_ == tail_; }
  Entry pop() { return slots_[head_++]; }

  void push(Entry entry) {
    make_room(1);
    push_if(true, entry);
  }

  // Must come before `count` calls of push_if().
  void make_room(std::size_t count) {
    if (tail_ + count > slots_.size()) slide(count);
  }

  // Writes the entry either way: on an irregular grid a wasted store is far cheaper than a branch.
  void push_if(bool wanted, Entry entry) {
    slots_[tail_] = entry;
    tail_ += wanted ? 1 : 0;
  }

 private:
  // Leaves at least half of the array free, so that the copying is amortised O(1) for each push.
  void slide(std::size_t count) {
    if (head_ > 0) std::copy(slots_.data() + head_, slots_.data() + tail_, slots_.data());
    tail_ -= head_;
    head_ = 0;
    const std::size_t needed = 2 * (tail_ + count);
    if (slots_.size() < needed) slots_.resize(needed + spare_slots);
  }

  static constexpr std::size_t spare_slots = 256;

  std::vector<Entry> slots_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace gridjudge::detail

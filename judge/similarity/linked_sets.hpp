#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace judge {

// Union-find over the numbers from 0. Each set is known by its least member.
class LinkedSets {
 public:
  explicit LinkedSets(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), std::size_t{0});
  }

  std::size_t find(std::size_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  void link(std::size_t one, std::size_t other) {
    one = find(one);
    other = find(other);
    (one < other ? parents_[other] : parents_[one]) = one < other ? one : other;
  }

 private:
  std::vector<std::size_t> parents_;
};

}  // namespace judge

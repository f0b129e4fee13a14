#pragma once

#include <sys/types.h>

#include <array>
#include <functional>

namespace judge {

struct alignas(16) ChildStack {
  std::array<char, std::size_t{256} * 1024> bytes;
};

// Runs `body` in a new process that shares our memory, and sleeps until that process has ended or called
// exec. What `body` throws is thrown here. `flags` and `pidfd` are as for clone(2).
pid_t run_in_child(const char* step, int flags, ChildStack& stack, const std::function<void()>& body,
                   int* pidfd = nullptr);

}  // namespace judge

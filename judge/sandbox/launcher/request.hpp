#pragma once

#include <vector>

#include "base/descriptor.hpp"
#include "sandbox/command.hpp"
#include "sandbox/protocol.hpp"

namespace judge {

struct Request {
  Command command;
  std::vector<Descriptor> descriptors;

  // -1 if it was left off.
  [[nodiscard]] int passed(Passed which) const {
    const auto index = static_cast<std::size_t>(which);
    return index < descriptors.size() ? descriptors[index].get() : -1;
  }
};

}  // namespace judge

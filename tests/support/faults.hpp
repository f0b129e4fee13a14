#pragma once

#include <string>

#include "base/error.hpp"

namespace judge {

// The English text of the BadInput that `attempt` throws, or "no fault".
template <class Attempt>
std::string fault_of(const Attempt& attempt) {
  try {
    attempt();
    return "no fault";
  } catch (const BadInput& error) {
    return error.what();
  }
}

}  // namespace judge

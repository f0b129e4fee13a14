#pragma once

#include <chrono>

#include "base/error.hpp"

namespace judge {

// A request that is well formed, but will not be done.
class Refusal : public BadInput {
 public:
  enum class Kind { unauthenticated, forbidden, not_found, conflict, too_large, too_many };

  Refusal(Kind why, Message what, std::chrono::seconds wait = {})
      : BadInput(std::move(what)), kind(why), retry_after(wait) {}

  Kind kind;
  std::chrono::seconds retry_after;
};

// What someone may not see is refused in the same words as what does not exist.
inline Refusal not_found() { return {Refusal::Kind::not_found, message("refusal.not_found")}; }

}  // namespace judge

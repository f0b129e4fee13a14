#pragma once

#include "base/message.hpp"

namespace judge {

// A line of a solution's source, and what goes wrong there.
struct FaultLocation {
  enum class Kind {
    crash,      // the runtime reported an error there
    sanitizer,  // a checked build found that it does something that the language does not define
    fix,        // an edit there makes it right
    hot,        // a slow program spends its time there
  };

  int line = 0;  // from 1
  Kind kind = Kind::crash;
  Message what;
};

}  // namespace judge

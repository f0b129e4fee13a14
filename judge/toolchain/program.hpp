#pragma once

#include <string>

#include "base/cache.hpp"
#include "sandbox/command.hpp"
#include "toolchain/language.hpp"

namespace judge {

// A compiled solution or tool, in the cache.
struct Program {
  const Language* language = nullptr;
  CachedFolder folder;
  std::string source_name;
  std::string entry;  // the main class, in Java

  // False once somebody has deleted the cache; compiling again mends that.
  [[nodiscard]] bool exists() const { return access((folder.path / "files").c_str(), F_OK) == 0; }

  // The command that runs it, with its runtime's heap and stack sized for `limits`.
  [[nodiscard]] Command command(Profile profile, const Limits& limits) const;
};

}  // namespace judge

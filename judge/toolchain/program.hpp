#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files/cache.hpp"
#include "sandbox/command.hpp"
#include "toolchain/function/signature.hpp"
#include "toolchain/languages/language.hpp"

namespace judge {

// What a driver does: call the function, only read its arguments, or only look for the function.
enum class DriverMode { call, read, check };

// A compiled solution or tool, in the cache.
struct Program {
  const Language* language = nullptr;
  CachedFolder folder;
  std::string source_name;
  std::string entry;  // the main class, on a JVM
  std::optional<CachedFolder> prepared;
  bool has_other_entries = false;     // more classes have a main method
  std::optional<Signature> function;  // if it is one; `entry` is then its class
  // What may be wrong with a function, though it did not stop it from compiling.
  bool has_other_parameters = false;
  bool may_be_whole_program = false;
  std::vector<std::string> environment;    // besides that of its language
  std::vector<std::string> runtime_flags;  // put first on the runtime's command line

  // False once its files were deleted or damaged; compiling again restores them.
  [[nodiscard]] bool exists() const;
  // The same, but it reads every byte.
  [[nodiscard]] bool verify() const;

  // The command that runs it, with its runtime's heap and stack sized for `limits`.
  [[nodiscard]] Command command(Profile profile, const Limits& limits,
                                DriverMode mode = DriverMode::call) const;
  // The command that starts its warm runner, whose files are in `runner`.
  [[nodiscard]] Command runner_command(const Limits& limits, const CachedFolder& runner) const;
};

}  // namespace judge

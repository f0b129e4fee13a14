// Reads the report that a runtime prints when a program crashes: which error, on which line, and of what
// kind.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/formats/yaml.hpp"
#include "toolchain/line_pattern.hpp"

namespace judge {

enum class Cause {
  memory,
  recursion,
  recursion_limit,
  index,
  parse,
  exhausted,
  unset,
  division,
  library,
  file,
  forbidden,
  key_press
};

// Each is tried on single lines of standard error.
struct CrashRules {
  std::vector<LinePattern>
      error;  // each captures a part of the error's text, from the last line that it matches
  // Or else the text is the line after the first that one of these matches.
  std::vector<LinePattern> error_after;
  std::vector<LinePattern> line;      // each captures a line number in the source
  std::vector<LinePattern> no_line;   // each matches an error for which the runtime may name a wrong line
  std::vector<LinePattern> uncaught;  // each matches a line that says a thread has died of an error
  bool innermost_last = false;        // whether a trace ends with the frame that failed, as Python's does
  std::vector<std::pair<Cause, LinePattern>> causes;
};

CrashRules read_crash_rules(const Yaml& entry);

struct Crash {
  std::string error;  // empty if the runtime named none
  int line = 0;       // 0 if it gave none
  std::optional<Cause> cause;
  std::vector<int> trace;  // the lines of the source that it lists, innermost first
};

Crash read_crash(const CrashRules& rules, std::string_view log);

// Much quicker than `read_crash` on a log that does not show the cause.
bool shows_cause(const CrashRules& rules, std::string_view log, Cause cause);

// Runtimes leave the exit status at 0 when a thread other than the main one dies of an error.
bool has_uncaught_error(const CrashRules& rules, std::string_view log);

}  // namespace judge

// A setter's own programs: a reference, a generator, a promise, a checker, an interactor. They are compiled
// and run in the sandbox like anything else.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "base/settings.hpp"
#include "problem/spec.hpp"
#include "toolchain/compiler.hpp"

namespace judge {

// The configuration that is needed to load a problem.
struct JudgeConfig {
  const Settings& settings;
  const Languages& languages;
  Path library;   // the folder that holds the grid library's gridjudge/
  Path kit;       // the programs that go into imported and exported problems
  Path builtins;  // a copy of testset/builtins/portable/, for exported programs
};

struct Tool {
  Location where;  // in the spec
  Source source;
  std::vector<NamedFile> beside;  // the headers in the problem's folder, and the grid library's
  std::string fingerprint;
};

// `name` is a file in the problem's folder. Throws BadInput at `where`.
Tool read_tool(const std::string& name, const Location& where, const Spec& spec, const JudgeConfig& config);

// Compiles each tool when it is first needed. Safe to use from several threads.
class ToolRunner {
 public:
  ToolRunner(Compiler& compiler, const Spec& spec, const Settings& settings);

  // Throws BadInput, with the compiler's log, if the tool does not compile.
  Command command(Sandbox& sandbox, const Tool& tool, const std::vector<std::string>& arguments = {});

  // The output of a run that must succeed. Throws JudgeFailure if it does not.
  std::string output_of(Sandbox& sandbox, const Tool& tool, const std::vector<std::string>& arguments,
                        std::string_view input);
  // Asks the tool for a drawing, which `drawing_in` finds in the result.
  Run run_with_drawing(Sandbox& sandbox, const Tool& tool, std::string_view input);

  // How many times a compiled tool has been deleted or damaged so far. If this changes while a checker runs,
  // the checker's failure is not the solution's fault.
  std::size_t count_lost();

  [[nodiscard]] Compiler& compiler() const { return compiler_; }

 private:
  void forget_lost();  // with the mutex held

  Compiler& compiler_;
  Limits limits_;
  std::mutex mutex_;
  std::map<std::string, Compilation> compiled_;  // by fingerprint
  std::set<const Language*> probed_;
  std::size_t lost_ = 0;
};

// A file that a tool left under out/, or "".
std::string_view product_named(const Run& run, std::string_view name);

// A reference or an interactor may draw its reasoning, in the format that docs/explain.md gives.
void ask_for_drawing(Command& command);
std::string drawing_in(const Run& run);

// The error says how the tool ended, and what it last wrote to standard error.
[[noreturn]] void throw_tool_failure(const Tool& tool, const Outcome& outcome);
// Whether the error says that a tool does not compile, or failed when it ran.
bool is_tool_failure(const Error& error);

}  // namespace judge

// Compiles a source into a runnable program, and caches it. Compilers run in the sandbox too: an #include can
// read any file.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "base/files/cache.hpp"
#include "base/settings.hpp"
#include "sandbox/sandbox.hpp"
#include "toolchain/function/compiler_input.hpp"
#include "toolchain/preparer.hpp"
#include "toolchain/program.hpp"
#include "toolchain/source.hpp"

namespace judge {

struct Compilation {
  std::optional<Program> program;  // none means CE
  std::string log;                 // the compiler's output, with the user's name for the file
  Message reason;                  // the judge's own reason, such as a limit or a missing main
};

// The most informative line of a compiler's log, for places that show only one line.
std::string first_error_in(std::string_view log);

// What a function's runtime wrote to standard error, with the user's name for the file.
std::string crash_log_for_user(std::string_view log, const Source& source);

class Compiler {
 public:
  Compiler(Cache& cache, const CompileLimits& limits) : cache_(cache), limits_(limits), preparer_(cache) {}

  // `beside` are headers and other files to put next to the source. Safe to call from several threads. A
  // failure that is the host's or the toolchain's is thrown as JudgeFailure. A function in a language with no
  // driver is BadInput.
  Compilation compile(Sandbox& sandbox, const Source& source, const std::vector<NamedFile>& beside = {});

  // Prepares the language in advance, so that its first solution does not have to wait.
  void warm(Sandbox& sandbox, const Language& language, const std::stop_token& cancel);

  // What `Program::runner_command` needs. Nothing if a program in this language cannot run warm.
  std::optional<CachedFolder> runner_for(Sandbox& sandbox, const Language& language);

  // A toolchain can be installed and still not work, as a JVM under `ulimit -v`. These try the language's
  // probe program, and throw JudgeFailure, saying that the language is unavailable, if it fails. They return
  // false if there is no probe or it used more than a limit allows, which proves nothing. A success is kept
  // in the cache.
  enum class Recall { earlier_success, nothing };
  bool probe_compiler(Sandbox& sandbox, const Language& language, Recall recall = Recall::earlier_success);
  bool probe_runtime(Sandbox& sandbox, const Language& language, Profile profile, const Limits& limits,
                     Recall recall = Recall::earlier_success);

 private:
  // What a compiler made, before it is cached.
  struct Build {
    bool succeeded = false;
    std::vector<NamedFile> files;
    std::vector<std::string> entries;
    std::string log;
    Message reason;
  };

  Compilation find_or_build(Sandbox& sandbox, const Source& source, const std::vector<NamedFile>& beside);
  Build build_program(Sandbox& sandbox, const Source& source, const std::vector<NamedFile>& beside);
  Build build_function(Sandbox& sandbox, const Source& source, std::vector<NamedFile> beside);
  Build build_from(Sandbox& sandbox, const Source& source, const CompilerInput& input,
                   const std::vector<NamedFile>& beside);
  // Why the driver cannot call the function. Empty if it can, or if only a test can show that it cannot.
  Message check_function(Sandbox& sandbox, const Source& source, Program& program);
  void require_reachable(Sandbox& sandbox, const Language& language) const;
  // Throws JudgeFailure if the host keeps the compiler from finishing, twice.
  Run run_compiler(Sandbox& sandbox, const Source& source, const CompilerInput& input,
                   const std::vector<NamedFile>& beside);
  Program program_in(Sandbox& sandbox, const Source& source, const CachedFolder& folder,
                     const std::vector<std::string>& entries);

  Cache& cache_;
  CompileLimits limits_;
  Preparer preparer_;
};

}  // namespace judge

// Languages are data: everything here is read from config/languages.yaml.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files/files.hpp"
#include "base/formats/yaml.hpp"
#include "base/units.hpp"
#include "toolchain/crash.hpp"
#include "toolchain/function/syntax.hpp"
#include "toolchain/languages/grammar.hpp"
#include "toolchain/languages/starter_snippets.hpp"

namespace judge {

// What a source file needs before and after its compiler, beyond being turned into UTF-8.
enum class Dialect { plain, java, kotlin, python };

// How much of a problem's limit a language gets.
template <class Amount>
struct Allowance {
  Decimal times{Decimal::one};
  Amount plus{};
};

struct Precompile {
  std::vector<std::string> headers;  // each is compiled alone
  std::vector<std::string> command;
};

// A command that is run once. What it leaves in out/ is shown to a compiler or a program under prepared/.
struct Preparation {
  std::vector<std::string> command;
  std::string sample;              // the source that the command is given
  std::vector<std::string> flags;  // what {prepared} stands for, if the command succeeded
  std::string sample_name;         // if it is not the name of the language's sources

  // A preparation that has flags is optional: it only saves time.
  [[nodiscard]] bool is_needed() const { return flags.empty(); }
};

// The judge's own code that runs with a solution.
struct SupportCode {
  std::vector<NamedFile> files;
  std::vector<std::string> build;    // compiles the files once, if they are not used as they are
  std::vector<std::string> missing;  // programs that `build` needs and this host lacks
  std::string stamp;                 // changes with the files and with its entry in the config
};

// What calls a solution that is a function.
struct Driver : SupportCode {
  Syntax syntax = Syntax::cpp;
  std::string entry;               // the file or class that is run, or included, in place of the solution
  std::vector<std::string> flags;  // added to the language's compile command
};

// What runs a solution many times after one start. In a native language it is linked into a warm build.
struct WarmRunner : SupportCode {
  std::vector<std::string> run;
  bool forks = false;
};

struct Language {
  std::string id;
  std::string name;
  std::vector<std::string> extensions;  // in lower case, without the dot
  std::string install;                  // the command that installs its toolchain
  std::vector<std::string> missing;     // programs that it needs and this host lacks
  Message broken;                       // why it cannot be used though it is installed, if that is known
  std::string main_program;             // the path of its compiler, or else of its runtime
  Path closed_folder;                   // where it is installed, if root's guests may be unable to get there

  Dialect dialect = Dialect::plain;
  std::optional<Grammar> grammar;  // none if the judge cannot edit a source
  std::string source;              // the name that the source is compiled under
  bool keep_source = false;        // whether the source is part of the program
  // In each command the first word is resolved to a real path, and {flags}, {home} and {path:…} are filled
  // in.
  std::vector<std::string> compile;
  std::vector<std::string> compile_noise;  // lines of the log that hold one of these are dropped
  std::optional<Precompile> precompile;
  std::optional<Preparation> for_compile;
  std::optional<Preparation> for_run;
  std::vector<std::string> run;
  std::vector<std::string> environment;
  std::vector<std::string> run_environment;  // besides that
  std::string toolchain_stamp;               // changes when its programs are upgraded

  Allowance<Duration> time;
  Allowance<Bytes> memory;
  Bytes runtime_memory;  // what the runtime needs beside its heap
  CrashRules crash;
  std::string faster;  // the id of a language that runs the same source, often in less time; it may be empty
  std::string probe;   // a program that prints 42, to show that the toolchain works
  std::shared_ptr<const StarterSnippets> starter;  // may be null
  std::optional<Driver> driver;                    // none if a solution in this language cannot be a function
  // The same language, built and run so that a program reports its own faults. They only explain a failure.
  std::vector<Language> checks;
  bool is_emulated = false;  // a check that runs under Valgrind, which is too slow for a large input
  std::optional<WarmRunner> runner;
  // The same language as it is compiled only for warm runs. Null if that makes no difference.
  std::shared_ptr<const Language> warm_build;
  bool is_warm_build = false;
  // The same language with a sampler, which reports the lines that a program is running. It may be null.
  std::shared_ptr<const Language> profiled;

  [[nodiscard]] bool available() const { return missing.empty() && broken.empty(); }
  // Whether the compiler produces an executable, with no runtime to start.
  [[nodiscard]] bool is_native() const { return run[0].starts_with("program/"); }
  [[nodiscard]] bool links_runner() const { return runner && is_native() && is_warm_build; }
  [[nodiscard]] bool can_run_warm() const { return runner && (!is_native() || is_warm_build); }
  [[nodiscard]] bool runs_on_jvm() const { return dialect == Dialect::java || dialect == Dialect::kotlin; }
  [[nodiscard]] bool has_extension_of(const Path& file) const;
  [[nodiscard]] Duration time_for(Duration limit) const {
    return Duration(time.times.of(limit.count())) + time.plus;
  }
  [[nodiscard]] Bytes memory_for(Bytes limit) const {
    return Bytes{memory.times.of(limit.count)} + memory.plus;
  }
};

class Languages {
 public:
  // Later files add to earlier ones. Throws BadInput with every fault.
  explicit Languages(const std::vector<Yaml>& files);

  [[nodiscard]] const std::vector<Language>& all() const { return languages_; }
  [[nodiscard]] std::vector<std::string> ids() const;

  // Throws BadInput, placed at `where`, if there is no such language.
  [[nodiscard]] const Language& named(std::string_view id, const Location& where = {}) const;
  // The default language for a file's extension, or null.
  [[nodiscard]] const Language* for_file(const Path& file) const;

  // Makes a language unavailable. No other thread may be using the languages.
  void disable(std::string_view id, const Message& why);

  // What a sandbox must show for every available language to work.
  [[nodiscard]] const std::vector<std::string>& visible() const { return visible_; }

 private:
  std::vector<Language> languages_;
  std::vector<std::string> visible_;
};

// Throws BadInput, placed at `where`, that says how to get a language that this host lacks.
void require_available(const Language& language, const Location& where);

}  // namespace judge

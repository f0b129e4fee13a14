#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/formats/json.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/installation.hpp"
#include "explain/diagnosis/mistakes.hpp"
#include "grading/grader.hpp"
#include "problem/catalogue.hpp"
#include "problem/listing/curriculum.hpp"

namespace judge {

class Database;
struct Site;

// The configuration of one command, from the shared options and the config files. Construction throws
// BadInput if any of them is wrong.
class Context {
 public:
  Context(Console& console, const Arguments& arguments);

  Console& console() { return console_; }
  [[nodiscard]] bool wants_json() const { return json_; }
  // The last step of a command that has succeeded: prints the record for --json, and otherwise the text.
  ExitStatus succeed(const json::object& record, std::string_view text);
  ExitStatus succeed(const json::object& record, const Message& sentence);
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Languages& languages() const { return languages_; }
  [[nodiscard]] JudgeConfig config() const {
    return {settings_, languages_, installation_.library, installation_.kit, installation_.builtins};
  }
  [[nodiscard]] const Path& workspace() const { return workspaces_.front(); }
  [[nodiscard]] Mistakes mistakes() const {
    return read_mistakes(config_files("mistakes.yaml", settings_.yaml));
  }
  [[nodiscard]] Curriculum curriculum() const {
    return read_curriculum(config_files("tracks.yaml", settings_.yaml),
                           config_files("tags.yaml", settings_.yaml));
  }
  [[nodiscard]] Catalogue catalogue() const { return {workspaces_, settings_.yaml}; }
  // The patterns that `problem new` copies. They are problems in a separate workspace.
  [[nodiscard]] Catalogue patterns() const {
    return {{installation_.bundled / "config/patterns"}, settings_.yaml};
  }
  [[nodiscard]] Problem load(const std::string& problem) const {
    return load_problem(catalogue().find(problem), config());
  }

  [[nodiscard]] Path cache_folder() const { return cache_folder_ ? *cache_folder_ : default_cache_folder(); }
  // Throws if there is no folder for it, or that cannot be written.
  Cache& cache();
  // The number of sandbox slots: as many as were asked for, or as there are cores, but no more than fit in
  // memory.
  [[nodiscard]] std::size_t jobs() const { return jobs_; }
  [[nodiscard]] SandboxConfig sandbox_config(const Cache& cache,
                                             Mechanism mechanism = Mechanism::namespaces) const;

  [[nodiscard]] const Installation& installation() const { return installation_; }
  // The state in --database or under --data, which is made if it is not there.
  static std::unique_ptr<Database> open_database(const Arguments& arguments);
  std::unique_ptr<Site> open_site(const Arguments& arguments);

  // Started on first use, so that a command that runs nothing needs no sandbox. Call it from one thread
  // first.
  const JudgeContext& judge();
  // Call this before any other thread uses the languages.
  void disable_language(std::string_view id, const Message& why) { languages_.disable(id, why); }
  TestSet tests_of(const Problem& problem) { return judge().tests_of(problem); }

  // A file of input that the user named, or standard input for "-".
  [[nodiscard]] NamedFile read_input_file(const std::string& path) const;
  // Validated, by the problem's promise program too. Throws BadInput.
  Input legal_input(const Problem& problem, const NamedFile& file);

 private:
  [[nodiscard]] std::vector<Yaml> config_files(const std::string& name, const YamlLimits& limits) const;

  Console& console_;
  bool json_;
  Installation installation_;
  std::vector<Path> workspaces_;  // the user's, then the bundled
  Settings settings_;
  Languages languages_;
  std::optional<Path> cache_folder_;
  std::size_t wanted_jobs_;
  std::size_t jobs_;
  bool jobs_are_chosen_;  // by an option
  std::optional<Mechanism> mechanism_;
  std::optional<Cache> cache_;
  std::optional<SlotPool> pool_;
  std::optional<Compiler> compiler_;
  std::optional<JudgeContext> judge_;
};

}  // namespace judge

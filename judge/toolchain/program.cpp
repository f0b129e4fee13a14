#include "toolchain/program.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "toolchain/function/encoding.hpp"
#include "toolchain/languages/commands.hpp"

namespace judge {
namespace {

Command command_from(const std::vector<std::string>& words, const Program& program, Profile profile,
                     const Limits& limits, DriverMode mode) {
  const Language& language = *program.language;
  const std::optional<Signature>& function = program.function;
  // A garbage collector lets garbage fill whatever heap it is given, so the heap must fit under the limit
  // with the runtime. The stack may exceed the limit, so that endless recursion is MLE; a JVM takes no more
  // than 1 GiB.
  const Bytes heap =
      std::max({limits.memory - language.runtime_memory, Bytes{limits.memory.count / 3}, mebibytes(8)});
  const Bytes beyond = limits.memory + mebibytes(64);
  const Bytes stack = std::min(beyond, profile == Profile::solution ? gibibytes(1) : mebibytes(192));

  const auto filled_in = [&](std::string word) {
    word = replace_all(word, "{heap_mib}", std::to_string(heap.mib()));
    word = replace_all(word, "{heap_hex}", fmt::format("{:x}", heap.count));
    word = replace_all(word, "{beyond_mib}", std::to_string(beyond.mib()));
    word = replace_all(word, "{stack_bytes}", std::to_string(stack.count));
    word = replace_all(word, "{stack_kib}", std::to_string(stack.kib()));
    word = replace_all(word, "{source}", function ? language.driver->entry : program.source_name);
    return replace_all(word, "{entry}", function ? language.driver->entry : program.entry);
  };
  Command command{profile, limits, {}, language.environment, {}};
  command.ignores_unlink = language.is_emulated;
  command.attachments.push_back({"program", (program.folder.path.filename() / "files").string()});
  for (const std::string& word : words) command.arguments.push_back(filled_in(word));
  command.arguments.insert(command.arguments.begin() + 1, program.runtime_flags.begin(),
                           program.runtime_flags.end());
  for (const std::string& word : language.run_environment) command.environment.push_back(filled_in(word));
  command.environment.insert(command.environment.end(), program.environment.begin(),
                             program.environment.end());
  use_prepared(command, language.for_run, program.prepared);
  if (function) {
    command.result_channel = true;
    command.arguments.emplace_back(mode == DriverMode::call   ? "call"
                                   : mode == DriverMode::read ? "read"
                                                              : "check");
    command.arguments.push_back(program.entry.empty() ? "program/" + program.source_name : program.entry);
    for (std::string& word : signature_words(*function)) command.arguments.push_back(std::move(word));
  }
  return command;
}

}  // namespace

bool Program::exists() const { return folder.is_intact() && (!prepared || prepared->is_intact()); }

bool Program::verify() const { return folder.verify() && (!prepared || prepared->verify()); }

Command Program::command(Profile profile, const Limits& limits, DriverMode mode) const {
  return command_from(language->run, *this, profile, limits, mode);
}

Command Program::runner_command(const Limits& limits, const CachedFolder& runner) const {
  Command command = command_from(language->runner->run, *this, Profile::solution, limits, DriverMode::call);
  command.runner = language->runner->forks ? RunnerKind::forks : RunnerKind::threads;
  command.attachments.push_back({"runner", runner.path.filename().string()});
  return command;
}

}  // namespace judge

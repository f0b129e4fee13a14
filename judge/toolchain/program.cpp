#include "toolchain/program.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "toolchain/function/encoding.hpp"
#include "toolchain/languages/commands.hpp"

namespace judge {

bool Program::exists() const { return folder.is_intact() && (!prepared || prepared->is_intact()); }

bool Program::verify() const { return folder.verify() && (!prepared || prepared->verify()); }

Command Program::command(Profile profile, const Limits& limits, DriverMode mode) const {
  // A garbage collector lets garbage fill whatever heap it is given, so the heap must fit under the limit
  // with the runtime. The stack may exceed the limit, so that endless recursion is MLE; a JVM takes no more
  // than 1 GiB.
  const Bytes heap =
      std::max({limits.memory - language->runtime_memory, Bytes{limits.memory.count / 3}, mebibytes(8)});
  const Bytes beyond = limits.memory + mebibytes(64);
  const Bytes stack = std::min(beyond, profile == Profile::solution ? gibibytes(1) : mebibytes(192));

  const auto filled_in = [&](std::string word) {
    word = replace_all(word, "{heap_mib}", std::to_string(heap.mib()));
    word = replace_all(word, "{beyond_mib}", std::to_string(beyond.mib()));
    word = replace_all(word, "{stack_bytes}", std::to_string(stack.count));
    word = replace_all(word, "{stack_kib}", std::to_string(stack.kib()));
    word = replace_all(word, "{source}", function ? language->driver->entry : source_name);
    return replace_all(word, "{entry}", function ? language->driver->entry : entry);
  };
  Command command{profile, limits, {}, language->environment, {}};
  command.ignores_unlink = language->is_emulated;
  command.attachments.push_back({"program", (folder.path.filename() / "files").string()});
  for (const std::string& word : language->run) command.arguments.push_back(filled_in(word));
  for (const std::string& word : language->run_environment) command.environment.push_back(filled_in(word));
  command.environment.insert(command.environment.end(), environment.begin(), environment.end());
  use_prepared(command, language->for_run, prepared);
  if (function) {
    command.result_channel = true;
    command.arguments.emplace_back(mode == DriverMode::call   ? "call"
                                   : mode == DriverMode::read ? "read"
                                                              : "check");
    command.arguments.push_back(entry.empty() ? "program/" + source_name : entry);
    for (std::string& word : signature_words(*function)) command.arguments.push_back(std::move(word));
  }
  return command;
}

}  // namespace judge

#include "toolchain/program.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {

Command Program::command(Profile profile, const Limits& limits) const {
  // A collector lets garbage fill whatever heap it is given, so the heap must fit under the limit with the
  // runtime. The stack may pass the limit, so that endless recursion is MLE; a JVM takes no more than 1 GiB.
  const Bytes heap =
      std::max({limits.memory - language->runtime_memory, Bytes{limits.memory.count / 3}, mebibytes(8)});
  const Bytes beyond = limits.memory + mebibytes(64);
  const Bytes stack = std::min(beyond, profile == Profile::solution ? gibibytes(1) : mebibytes(192));

  Command command{profile, limits, {}, language->environment, {}};
  command.attachments.push_back({"program", (folder.path.filename() / "files").string()});
  for (std::string word : language->run) {
    word = replace_all(word, "{heap_mib}", std::to_string(heap.mib()));
    word = replace_all(word, "{beyond_mib}", std::to_string(beyond.mib()));
    word = replace_all(word, "{stack_kib}", std::to_string(stack.kib()));
    word = replace_all(word, "{source}", source_name);
    command.arguments.push_back(replace_all(word, "{entry}", entry));
  }
  return command;
}

}  // namespace judge

#include "grading/notes.hpp"

#include <csignal>
#include <cstring>

#include "toolchain/file_literals.hpp"
#include "toolchain/visual_studio.hpp"

namespace judge {
namespace {

Message note_on_signal(int number) {
  const char* short_name = sigabbrev_np(number);
  const std::string name = short_name == nullptr ? std::to_string(number) : std::string("SIG") + short_name;
  switch (number) {
    case SIGSEGV:
    case SIGBUS: return message("note.bad_memory", name);
    case SIGFPE: return message("note.arithmetic", name);
    case SIGABRT: return message("note.aborted", name);
    case SIGILL:
    case SIGTRAP: return message("note.illegal", name);
    default: return message("note.signal", name);
  }
}

Message note_on_cause(Cause cause) {
  switch (cause) {
    case Cause::memory: return message("cause.memory");
    case Cause::recursion: return message("cause.recursion");
    case Cause::recursion_limit: return message("cause.recursion_limit");
    case Cause::index: return message("cause.index");
    case Cause::parse: return message("cause.parse");
    case Cause::exhausted: return message("cause.exhausted");
    case Cause::unset: return message("cause.unset");
    case Cause::division: return message("cause.division");
    case Cause::library: return message("cause.library");
    case Cause::forbidden: return message("cause.forbidden");
    case Cause::key_press: return message("cause.key_press");
    case Cause::file: break;
  }
  return message("cause.file");
}

Message note_on_ending(const Outcome& outcome, const Budget& budget, const Limits& limits,
                       const Crash& crash) {
  switch (outcome.ending) {
    case Ending::cpu_limit: return message("note.cpu", to_text(budget.time));
    case Ending::wall_limit: return message("note.wall", to_text(limits.wall), to_text(outcome.cpu));
    case Ending::memory_limit: return message("note.memory", to_text(budget.memory));
    case Ending::allocation_limit:
      return message("note.allocation", to_text(limits.allocation), to_text(budget.memory));
    case Ending::output_limit: return message("note.output", to_text(budget.output));
    case Ending::scratch_limit: return message("note.scratch", to_text(limits.scratch));
    case Ending::task_limit: return message("note.tasks", limits.tasks);
    case Ending::killed: return message("sandbox.killed");
    case Ending::starved:
    case Ending::cancelled: return message("sandbox.starved");
    case Ending::signalled:
    case Ending::exited: break;
  }
  if (outcome.cpu > budget.time) return message("note.cpu", to_text(budget.time));
  if (crash.cause == Cause::memory) return {};
  if (outcome.ending == Ending::signalled) return note_on_signal(outcome.code);
  return outcome.code != 0 && crash.error.empty() ? message("note.exit_status", outcome.code) : Message();
}

// C's freopen fails silently. The only signs are that the program never read its input and that its source
// names a file.
bool reads_a_file_instead(const Run& run, std::string_view source) {
  const auto mentions = [&](std::string_view part) { return source.find(part) != std::string_view::npos; };
  const bool names_a_file = mentions(".txt\"") || mentions(".txt'") || mentions(".in\"") || mentions(".in'");
  return !run.touched_input && names_a_file && !mentions("dev/stdin");
}

}  // namespace

std::vector<Message> notes_on(const Run& run, const Budget& budget, const Limits& limits, const Crash& crash,
                              const Source& source) {
  std::vector<Message> notes{note_on_ending(run.outcome, budget, limits, crash)};
  if (!crash.error.empty()) {
    notes.push_back(crash.line > 0 ? message("note.error_at", crash.line, crash.error)
                                   : message("note.error", crash.error));
  }
  if (crash.cause) {
    notes.push_back(note_on_cause(*crash.cause));
  } else if (!source.input_files.empty()) {
    if (run.outcome.succeeded() && run.output.empty() && names_output_file(source.file.bytes))
      notes.push_back(message("cause.output_file"));
  } else if (crash.error.empty() && !source.function && reads_a_file_instead(run, source.file.bytes)) {
    notes.push_back(note_on_cause(Cause::file));
  }
  notes.push_back(visual_studio_hint_for_run(source, run.outcome));
  std::erase_if(notes, [](const Message& note) { return note.empty(); });
  return notes;
}

}  // namespace judge

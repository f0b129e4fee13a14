#include "records/fix_record.hpp"

#include <algorithm>

#include "records/result_record.hpp"

namespace judge {
namespace {

// A line that an edit inserted counts as the line that was edited.
int line_before_edits(int line, const std::vector<LineEdit>& edits) {
  for (const LineEdit& edit : edits) {
    if (line <= edit.line) break;
    line = std::max(edit.line, line - static_cast<int>(std::ranges::count(edit.after, '\n')));
  }
  return line;
}

Message second_fault_sentence(const JudgedRun& run) {
  if (run.verdict == Verdict::tle) return message("fix.still_slow");
  if (run.verdict == Verdict::mle) return message("fix.still_memory");
  if (run.verdict == Verdict::ole) return message("fix.still_output");
  if (run.verdict == Verdict::wa) return message("fix.still_wrong");
  if (run.crash.cause == Cause::recursion_limit) return message("fix.still_recursion_limit");
  if (run.crash.cause == Cause::recursion) return message("fix.still_recursion");
  return run.crash.cause == Cause::index ? message("fix.still_index") : message("fix.still_crashes");
}

}  // namespace

FixRecord record_of(const Fix& fix, const Problem& problem) {
  FixRecord record{.verdict = fix.verdict};
  record.edits.reserve(fix.edits.size());
  for (const auto& [line, before, after] : fix.edits) record.edits.push_back({line, before, after});
  if (!fix.remaining) return record;
  const auto& [index, run] = *fix.remaining;
  record.remaining = {problem.plan[index].name, index + 1, run.verdict, second_fault_sentence(run),
                      as_diagnostics(run.notes)};
  if (run.verdict == Verdict::rte && run.crash.line > 0)
    record.remaining->line = line_before_edits(run.crash.line, fix.edits);
  return record;
}

Message summary_of(const FixRecord& fix) {
  const Message size =
      fix.edits.size() == 1 ? message("fix.one_line") : message("fix.lines", fix.edits.size());
  return fix.verdict == Verdict::ac ? message("fix.passes_all", size) : message("fix.passes_small", size);
}

Message outcome_of(const FixRecord& fix) {
  if (!fix.remaining) return message("fix.gets", name_of(fix.verdict));
  const SecondFaultRecord& fault = *fix.remaining;
  const Message gets = message("fix.gets_on_test", name_of(fault.verdict), fault.number, fault.test);
  return fault.line ? message("text.then", gets, message("fix.stops_at", *fault.line)) : gets;
}

}  // namespace judge

#include "grading/input_files.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "toolchain/file_literals.hpp"

namespace judge {
namespace {

// A program that reads nothing can still pass a test by chance.
constexpr std::size_t most_tests_tried = 4;

enum class NeedsFile { no, yes, unknown };

NeedsFile needs_file_for(Sandbox& sandbox, TestSet& tests, const Solution& solution,
                         const std::vector<std::string>& files, const Test& test) {
  const JudgedRun without = run_and_judge(sandbox, tests, solution, test);
  // Reading /dev/stdin leaves no trace on descriptor 0.
  const bool has_read_input =
      without.touched_input || solution.source.file.bytes.find("dev/stdin") != std::string::npos;
  if (without.crash.cause != Cause::file && has_read_input) return NeedsFile::no;
  if (without.verdict == Verdict::ac) return NeedsFile::unknown;
  Solution supplied = solution;
  supplied.source.input_files = files;
  const JudgedRun with = run_and_judge(sandbox, tests, supplied, test);
  const bool is_same = with.verdict == without.verdict && with.output == without.output &&
                       with.crash.error == without.crash.error;
  return is_same ? NeedsFile::no : NeedsFile::yes;
}

}  // namespace

std::vector<std::string> input_files_needed(SlotPool& pool, TestSet& tests, const Solution& solution,
                                            const Test* only) {
  if (solution.source.function || tests.problem().interactor) return {};
  std::vector<std::string> files = input_files_named_in(solution.source.file.bytes);
  if (files.empty()) return {};
  const SlotPool::Slot slot = pool.take();
  const std::size_t count = only != nullptr ? 1 : std::min(tests.size(), most_tests_tried);
  NeedsFile need = NeedsFile::unknown;
  for (std::size_t index = 0; index < count && need == NeedsFile::unknown; ++index)
    need = needs_file_for(*slot, tests, solution, files, only != nullptr ? *only : tests.load(*slot, index));
  if (need != NeedsFile::yes) files.clear();
  return files;
}

Message input_file_warning(const std::vector<std::string>& input_files) {
  return input_files.empty() ? Message() : message("warning.input_file", join(input_files, ", "));
}

}  // namespace judge

// The pieces that `grade` and `run` both show.
#pragma once

#include <string>
#include <string_view>

#include "cli/console.hpp"
#include "grading/grader.hpp"

namespace judge {

std::string painted(Verdict verdict, const Screen& screen);

// "WA  Wrong answer", then `detail` if there is any.
std::string verdict_line(Verdict verdict, const Message& detail, const Console& console);

// "maze-route · a.cpp · C++17".
std::string heading_line(const Problem& problem, const std::string& file, const Language& language,
                         const Console& console);

// The log and reasons of a CE or a JE.
std::string report_without_tests(Verdict verdict, const std::vector<Diagnostic>& reasons,
                                 std::string_view compile_log, const Console& console);
inline std::string report_without_tests(const Grade& grade, const Console& console) {
  return report_without_tests(grade.verdict, grade.reasons, grade.compile_log, console);
}

std::string notes_of(const JudgedRun& run, const Console& console);
// What other judges would not accept. It is usually empty.
std::string warning_of(const Grade& grade, const Console& console);

// The input if it is given, the expected output and the program's own, side by side, with "≠" on the lines
// that differ. Long outputs are shown from just before their first difference.
std::string comparison_of(std::optional<std::string_view> input, std::string_view expected,
                          const JudgedRun& run, const Console& console,
                          const Message& output_title = message("report.actual"));

std::string dialogue_of(const JudgedRun& run, const Console& console);

// The first lines of a text under a title, after a blank line. Empty if the text is blank.
std::string excerpt_block(const Message& title, std::string_view text, const Console& console);

// What the program wrote to standard error, if anything.
std::string log_of(const JudgedRun& run, const Console& console);

// Time and memory against their limits, with gauges on a terminal.
std::string usage_lines(Duration time, Bytes memory, const Budget& budget, const Console& console);

}  // namespace judge

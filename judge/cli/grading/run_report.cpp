#include "cli/grading/run_report.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "explain/wording.hpp"
#include "grading/input_files.hpp"

namespace judge {
namespace {

constexpr std::size_t most_lines_shown = 20;

std::string gauge(std::int64_t used, std::int64_t limit, const Console& console) {
  constexpr std::int64_t length = 20;
  if (!console.is_terminal()) return "";
  const std::int64_t filled =
      std::clamp<std::int64_t>((used * length + limit - 1) / std::max<std::int64_t>(limit, 1), 0, length);
  std::string full;
  std::string empty;
  for (std::int64_t i = 0; i < length; ++i) (i < filled ? full : empty) += i < filled ? "█" : "░";
  const Tone tone = used > limit ? Tone::bad : used * 2 > limit ? Tone::warning : Tone::good;
  return console.screen().paint(tone, full) + console.screen().paint(Tone::dim, empty);
}

// No lines are skipped if the first line that differs is visible anyway.
std::size_t lines_to_skip(std::string_view expected, std::string_view output) {
  const std::vector<std::string_view> wanted = split_lines(expected);
  const std::vector<std::string_view> given = split_lines(output);
  const auto agree = static_cast<std::size_t>(
      std::ranges::mismatch(wanted, given, {}, split_words, split_words).in1 - wanted.begin());
  return agree < most_lines_shown ? 0 : agree - 2;
}

std::vector<std::string> excerpt_from(std::string_view text, std::size_t skipped, std::size_t width) {
  for (std::size_t i = 0; i < skipped; ++i)
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  std::vector<std::string> lines = excerpt(text, most_lines_shown, width);
  if (skipped > 0) lines.insert(lines.begin(), "…");
  return lines;
}

std::string titled_excerpt(const Message& title, std::string_view text, std::size_t most_lines,
                           const Console& console) {
  std::string block = "    " + console.screen().paint(Tone::dim, console.say(title)) + "\n";
  for (const std::string& line : excerpt(text, most_lines, console.screen().width - 4))
    block += "    " + line + "\n";
  return block;
}

}  // namespace

std::string painted(Verdict verdict, const Screen& screen) {
  const bool judged = verdict != Verdict::ce && verdict != Verdict::je;
  return screen.paint(verdict == Verdict::ac ? Tone::good
                      : judged               ? Tone::bad
                                             : Tone::warning,
                      code_of(verdict));
}

std::string verdict_line(Verdict verdict, const Message& detail, const Console& console) {
  const Screen& screen = console.screen();
  const std::string words = screen.paint(Tone::bold, console.say(name_of(verdict))) +
                            (detail.empty() ? "" : " · " + console.say(detail));
  return wrapped(words, screen, padded(painted(verdict, screen), 4));
}

std::string heading_line(const Problem& problem, const std::string& file, const Language& language,
                         const Console& console) {
  return console.screen().paint(Tone::dim,
                                printable_line(problem.spec.id + " · " + file + " · " + language.name)) +
         "\n";
}

std::string report_without_tests(Verdict verdict, const std::vector<Diagnostic>& reasons,
                                 std::string_view compile_log, const Console& console) {
  std::string text = verdict_line(verdict, {}, console);
  for (const Diagnostic& reason : reasons) text += wrapped(console.say(reason), console.screen(), "    ");
  if (verdict != Verdict::ce || compile_log.empty()) return text;
  text += "\n";
  for (const std::string& line : excerpt(compile_log, 60, 400)) text += line + "\n";
  return text;
}

std::string notes_of(const JudgedRun& run, const Console& console) {
  std::string text;
  for (const Message& note : run.notes) text += wrapped(console.say(note), console.screen(), "    ");
  return text;
}

std::string warning_of(const Grade& grade, const Console& console) {
  const Message warning = input_file_warning(grade.input_files);
  return warning.empty() ? "" : wrapped(console.say(warning), console.screen(), "    ");
}

std::string comparison_of(std::optional<std::string_view> input, std::string_view expected,
                          const JudgedRun& run, const Console& console, const Message& output_title) {
  const Screen& screen = console.screen();
  const std::size_t width = std::max<std::size_t>((screen.width - 14) / (input ? 3 : 2), 8);
  const std::size_t skipped = run.verdict == Verdict::ac ? 0 : lines_to_skip(expected, run.output);
  const std::vector<std::string> inputs = excerpt(input.value_or(""), most_lines_shown, width);
  const std::vector<std::string> wanted = excerpt_from(expected, skipped, width);
  std::vector<std::string> given = excerpt_from(run.output, skipped, width);
  if (given.empty()) given.push_back(console.say(message("report.nothing")));

  std::vector<std::vector<std::string>> rows;
  for (std::size_t i = 0; i < std::max({inputs.size(), wanted.size(), given.size()}); ++i) {
    const auto line = [i](const std::vector<std::string>& lines) { return i < lines.size() ? lines[i] : ""; };
    const std::string left = line(wanted);
    const std::string right = line(given);
    const bool differs = run.verdict != Verdict::ac && split_words(left) != split_words(right);
    rows.push_back({line(inputs), screen.paint(Tone::dim, "│"), left,
                    differs ? screen.paint(Tone::bad, "≠") : screen.paint(Tone::dim, "│"),
                    screen.paint(differs ? Tone::bad : Tone::plain, right)});
    if (!input) rows.back().erase(rows.back().begin(), rows.back().begin() + 2);
  }
  std::vector<Column> columns{{console.say(message("report.expected"))}, {}, {console.say(output_title)}};
  if (input) columns.insert(columns.begin(), {{console.say(message("report.input"))}, {}});
  return table(columns, rows, screen, "    ");
}

std::string dialogue_of(const JudgedRun& run, const Console& console) {
  return titled_excerpt(message("explain.dialogue"), text_of(run.dialogue, most_lines_shown),
                        most_lines_shown + 1, console);
}

std::string excerpt_block(const Message& title, std::string_view text, const Console& console) {
  return trimmed(text).empty() ? "" : "\n" + titled_excerpt(title, text, most_lines_shown, console);
}

std::string log_of(const JudgedRun& run, const Console& console) {
  return excerpt_block(message("report.log"), run.log, console);
}

std::string usage_lines(Duration time, Bytes memory, const Budget& budget, const Console& console) {
  return table({{}, {"", true}, {}, {}},
               {{console.say(message("report.time")), to_text(time), "/ " + to_text(budget.time),
                 gauge(time.count(), budget.time.count(), console)},
                {console.say(message("report.memory")), to_text(memory), "/ " + to_text(budget.memory),
                 gauge(memory.count, budget.memory.count, console)}},
               console.screen(), "    ");
}

}  // namespace judge

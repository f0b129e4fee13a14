#include "cli/grading/explain_report.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"
#include "cli/grading/call_report.hpp"
#include "cli/grading/run_report.hpp"
#include "explain/wording.hpp"
#include "render/pictures/terminal_picture.hpp"

namespace judge {
namespace {

constexpr std::size_t most_lines_to_paste = 40;
constexpr std::size_t most_items_to_paste = 100;
constexpr std::size_t bytes_always_pasted = 1000;  // however many lines they are

constexpr std::size_t most_rungs_shown = 6;

// The input is not indented and has nothing beside it, so that it can be copied as it is.
std::string input_to_paste(const ExplainedFile& file, const std::optional<std::string>& saved_as,
                           const Console& console) {
  const Explanation& explanation = file.explanation;
  const ObservedRun& found = *explanation.counterexample;
  // An item often has a line of its own, but such a line is short.
  const std::size_t most_lines =
      explanation.scaling
          ? most_lines_to_paste / 2
          : most_lines_to_paste + std::min(static_cast<std::size_t>(found.items()), most_items_to_paste);
  const auto fits = [&](const std::string& input) {
    return input.size() <= bytes_always_pasted ||
           (input.size() < 4000 && split_lines(input).size() <= most_lines);
  };
  const auto shown = [&](const Message& heading, const std::string& input) {
    return console.screen().paint(Tone::dim, console.say(heading)) + "\n" + printable(input) +
           (input.ends_with('\n') ? "" : "\n");
  };
  const bool has_many_lines = split_lines(found.input.text).size() > most_lines;
  std::string text;
  if (file.problem.spec.function) {
    const CallRecord call = call_record_of(file);
    if (call.code.size() <= longest_call_shown) return call_to_paste(call, console);
  } else if (fits(found.input.text) && (!explanation.failing_case || !has_many_lines)) {
    return shown(message("report.input"), found.input.text);
  } else if (explanation.failing_case && fits(text_of_failing_case(explanation))) {
    text = shown(
        message("explain.input_case", explanation.failing_case->index + 1, found.input.instance.cases.size()),
        text_of_failing_case(explanation));
  }
  return text + paragraph(saved_as ? message("explain.saved", *saved_as) : message("explain.too_long"),
                          console, Tone::dim);
}

std::string outputs_of(const ExplainedFile& file, const Console& console) {
  const ObservedRun& found = *file.explanation.counterexample;
  if (file.problem.interactor) return dialogue_of(found.run, console);
  if (exceeded_limit(found.run) && file.explanation.scaling) return "";
  const auto& function = file.problem.spec.function;
  return function ? values_of(call_record_of(file), *function, found.run.verdict, console)
                  : comparison_of(std::nullopt, found.expected, found.run, console);
}

std::string other_results_of(const Explanation& explanation, const Console& console) {
  std::vector<std::vector<std::string>> rows;
  const auto add = [&](const JudgedRun& run) {
    rows.push_back(
        {painted(run.verdict, console.screen()),
         join(excerpt(run.returned.empty() ? run.output : run.returned, 3, console.screen().width / 4),
              " / ")});
  };
  add(explanation.counterexample->run);
  for (const JudgedRun& other : explanation.other_results) add(other);
  return paragraph(message("explain.unsteady"), console, Tone::warning) +
         table({{}, {}}, rows, console.screen(), "      ") +
         paragraph(message("explain.unsteady_hint"), console);
}

std::string scaling_of(const Explanation& explanation, const Console& console) {
  const Scaling& scaling = *explanation.scaling;
  std::string text;
  for (const Message& sentence : scaling_sentences(scaling, explanation.grade.budget))
    text += paragraph(sentence, console);
  // Where sizes are close together, only the two on either side of the failure are shown.
  std::vector<std::vector<std::string>> rows;
  std::int64_t above = INT64_MAX;
  for (const ObservedRunPtr& sized_run : std::views::reverse(scaling.runs_by_size)) {
    const std::int64_t size = sized_run->cells() + sized_run->items();
    if (rows.size() == most_rungs_shown || (rows.size() > 1 && size * 3 > above * 2)) continue;
    above = size;
    rows.insert(rows.begin(), {console.say(size_of(*sized_run)), std::to_string(sized_run->cells()),
                               to_text(sized_run->run.time), to_text(sized_run->run.memory),
                               painted(sized_run->run.verdict, console.screen())});
  }
  const auto heading = [&](const Message& name) { return Column{console.say(name), true}; };
  return text + "\n" +
         table({heading(message("explain.size")),
                heading(message("explain.cells")),
                heading(message("report.time")),
                heading(message("report.memory")),
                {}},
               rows, console.screen(), report_indent);
}

std::string verdicts_of(const ExplainedFile& file, const Console& console) {
  const Grade& grade = file.explanation.grade;
  const ObservedRun& found = *file.explanation.counterexample;
  std::string text = verdict_line(found.run.verdict, headline_of(file.explanation), console) +
                     notes_of(found.run, console) + warning_of(grade, console);
  if (grade.verdict == Verdict::ac) {
    text += paragraph(message("explain.hole", grade.tests.size()), console, Tone::warning);
  } else if (!is_same_failure_kind(grade.first_failure()->run, found.run)) {
    text += paragraph(message("explain.graded_otherwise", code_of(grade.verdict),
                              file.problem.plan[grade.first_failure()->index].name),
                      console, Tone::dim);
  }
  return text;
}

}  // namespace

std::string paragraph(const Message& words, const Console& console, Tone tone) {
  // Each line is coloured separately, so that no colour continues past the end of a line.
  std::string text;
  const std::string lines = wrapped(console.say(words), console.screen(), report_indent);
  for (const std::string_view line : split_lines(lines)) text += console.screen().paint(tone, line) + "\n";
  return text;
}

std::string report_on_counterexample(const ExplainedFile& file, const std::optional<std::string>& saved_as,
                                     const Console& console) {
  const Explanation& explanation = file.explanation;
  const Grade& grade = explanation.grade;
  const std::string heading =
      heading_line(file.problem, file.source.shown_name, *file.source.language, console);
  if (grade.tests.empty()) return heading + report_without_tests(grade, console);
  if (!explanation.counterexample) {
    return heading + verdict_line(grade.verdict, message("report.all_passed", grade.tests.size()), console) +
           warning_of(grade, console) +
           (explanation.runs == 0 ? ""
                                  : paragraph(message("explain.none_found", explanation.runs), console)) +
           (explanation.ran_out_of_time ? paragraph(message("explain.unfinished"), console, Tone::dim) : "");
  }

  std::vector<std::string> parts{heading + verdicts_of(file, console)};
  parts.push_back(input_to_paste(file, saved_as, console));
  parts.push_back(outputs_of(file, console) + log_of(explanation.counterexample->run, console));
  if (!explanation.other_results.empty()) parts.push_back(other_results_of(explanation, console));
  parts.push_back(
      pictures_to_terminal(explanation.pictures, console.screen(), console.locale(), report_indent));
  if (explanation.scaling) parts.push_back(scaling_of(explanation, console));
  std::erase(parts, "");
  return join(parts, "\n");
}

}  // namespace judge

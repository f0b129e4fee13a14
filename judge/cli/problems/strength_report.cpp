#include "cli/problems/strength_report.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text/text.hpp"
#include "cli/grading/run_report.hpp"

namespace judge {
namespace {

// As many whole names as fit.
std::string catchers_of(const WrongProgram& target, const Verification& verification, std::size_t width) {
  std::string names;
  for (const std::size_t index : target.caught_by) {
    const std::string& name = verification.test_names[index];
    if (!names.empty() && names.size() + name.size() + 3 > width) return names + " …";
    names += (names.empty() ? "" : " ") + name;
  }
  return names;
}

std::string surviving_edit_report(const SurvivingEdit& edit, const Console& console) {
  const Screen& screen = console.screen();
  const Message headline = message("edits.survivor", edit.solution, edit.line, code_of(edit.verdict));
  std::string text = "\n" + wrapped(console.say(headline), screen, "  ");
  const auto add_lines = [&](int number, const std::string& sign, std::string_view lines, Tone tone) {
    for (const std::string_view line : split_lines(lines)) {
      if (trimmed(line).empty()) continue;
      text += "    " + screen.paint(Tone::dim, std::to_string(number)) + " " +
              screen.paint(tone, sign + " " + printable_line(trimmed(line))) + "\n";
    }
  };
  for (const LineEdit& line : edit.lines) {
    add_lines(line.line, "-", line.before, Tone::plain);
    add_lines(line.line, "+", line.after, Tone::bad);
  }
  return text + comparison_of(edit.failed.input, edit.failed.answer,
                              {.verdict = edit.verdict, .output = edit.output}, console,
                              message("edits.output"));
}

// Of the edits of one solution that fail the same input, it shows the first.
std::string survivors_report(const std::vector<SurvivingEdit>& survivors, const Console& console) {
  constexpr std::size_t most_shown_for_a_solution = 3;
  std::map<std::string, std::set<std::string>> shown_inputs;
  std::size_t left_out = 0;
  std::string text;
  for (const SurvivingEdit& edit : survivors) {
    std::set<std::string>& inputs = shown_inputs[edit.solution];
    if (inputs.size() < most_shown_for_a_solution && inputs.insert(edit.failed.input).second) {
      text += surviving_edit_report(edit, console);
    } else {
      ++left_out;
    }
  }
  if (left_out == 0) return text;
  return text + "\n" + wrapped(console.say(message("edits.more", left_out)), console.screen(), "  ");
}

}  // namespace

std::string strength_report(const Verification& verification, const Console& console) {
  const Screen& screen = console.screen();
  std::string text;
  for (const bool solutions : {true, false}) {
    const std::size_t widest = std::max<std::size_t>(screen.width * 3 / 5, 20);
    std::vector<std::vector<std::string>> rows;
    std::vector<const WrongProgram*> targets;
    std::size_t used = 0;
    for (const WrongProgram& target : verification.targets) {
      if (target.example.has_value() != solutions) continue;
      const std::string what =
          excerpt(solutions ? target.name : console.say(message("strength.variant_row", target.behaviour)), 1,
                  widest)
              .at(0);
      used = std::max(used, display_width(what));
      rows.push_back({what, std::to_string(target.caught_by.size()) + (target.stopped_early ? "+" : " ")});
      targets.push_back(&target);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
      rows[i].push_back(
          targets[i]->survives()
              ? screen.paint(Tone::bad, console.say(message("strength.survives")))
              : screen.paint(Tone::dim, catchers_of(*targets[i], verification,
                                                    screen.width - std::min(screen.width, used + 13))));
    }
    if (rows.empty()) continue;
    const Message heading = solutions ? message("strength.solution") : message("strength.variant");
    text += "\n" + table({{console.say(heading)},
                          {console.say(message("strength.count")), true},
                          {console.say(message("strength.caught_by"))}},
                         rows, screen, "  ");
  }
  return text + survivors_report(verification.edits.survivors, console);
}

}  // namespace judge

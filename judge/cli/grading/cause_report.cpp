#include "cli/grading/cause_report.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "cli/grading/explain_report.hpp"
#include "explain/wording.hpp"
#include "render/source_view.hpp"

namespace judge {
namespace {

constexpr std::size_t gutter_width = 13;

// "    >   14 │ ". A line of 0 has no number.
std::string gutter(char sign, int line) {
  return fmt::format("{}{}{:>5} │ ", report_indent, sign, line == 0 ? "" : std::to_string(line));
}

std::size_t room_for_code(const Screen& screen) {
  return std::max(screen.width, gutter_width * 2) - gutter_width;
}

// What fits in `room`. It ends at a space if it can, and is empty if nothing fits.
std::string_view fitting_start(std::string_view text, std::size_t room) {
  const std::string_view piece = width_prefix(text, room);
  const std::size_t space = piece.rfind(' ');
  if (piece.size() == text.size() || space == std::string_view::npos ||
      trimmed(piece.substr(0, space)).empty())
    return piece;
  return piece.substr(0, space + 1);
}

// Colour adds no information: changed parts also have carets below them.
std::string code_row(char sign, int line, const std::vector<RowPart>& parts, Tone tone,
                     const Screen& screen) {
  std::string text = screen.paint(tone, gutter(sign, line));
  std::string carets;
  const auto end_row = [&] {
    text += "\n";
    if (const std::size_t last = carets.rfind('^'); last != std::string::npos)
      text += screen.paint(tone, gutter(' ', 0) + carets.substr(0, last + 1)) + "\n";
    carets.clear();
  };
  for (const RowPart& part : parts) {
    const std::string safe = printable_line(part.text);
    for (std::string_view rest = safe; !rest.empty();) {
      const std::string_view piece = fitting_start(rest, room_for_code(screen) - carets.size());
      text += screen.paint(tone, piece);
      carets.append(display_width(piece), part.is_changed ? '^' : ' ');
      rest.remove_prefix(piece.size());
      if (rest.empty()) break;
      end_row();
      text += screen.paint(tone, gutter(' ', 0));
    }
  }
  end_row();
  return text;
}

std::string lines_with_messages(const Message& heading, const std::vector<FaultLocation>& locations,
                                int context, const Source& source, const Console& console) {
  if (locations.empty()) return "";
  const Screen& screen = console.screen();
  std::set<int> marked;
  for (const FaultLocation& each : locations) marked.insert(each.line);
  std::string text = "\n" + paragraph(heading, console, Tone::bold);
  for (const SourceRow& row : rows_around(source.file.bytes, marked, context)) {
    if (row.follows_gap)
      text.append(screen.paint(Tone::dim, fmt::format("{}{:>6}", report_indent, "⋮"))).append("\n");
    text += row.is_marked ? code_row('>', row.line, {{row.text}}, Tone::warning, screen)
                          : code_row(' ', row.line, {{join(excerpt(row.text, 1, room_for_code(screen)), "")}},
                                     Tone::dim, screen);
  }
  for (const FaultLocation& each : locations)
    text += paragraph(message("text.about", message("location.line", each.line), each.what), console);
  return text;
}

std::string edits_of(const FixRecord& fix, const Console& console) {
  std::string text = "\n" + paragraph(message("fix.the_edit"), console, Tone::bold);
  for (const auto& [line, before, after] : fix.edits) {
    for (const ChangeRow& row : rows_of_change(line, before, after)) {
      const auto [sign, tone] = row.kind == ChangeRow::Kind::removed ? std::pair('-', Tone::bad)
                                : row.kind == ChangeRow::Kind::added ? std::pair('+', Tone::good)
                                                                     : std::pair(' ', Tone::dim);
      text += code_row(sign, row.line, row.parts, tone, console.screen());
    }
  }
  return text;
}

std::string fix_of(const FixRecord& fix, bool shows_fix, const Console& console) {
  std::string text = shows_fix ? edits_of(fix, console) : "\n";
  text += paragraph(summary_of(fix), console);
  if (!shows_fix) text += paragraph(message("fix.on_request"), console, Tone::dim);
  if (!fix.remaining) return text;
  return text + "\n" + paragraph(message("fix.second_fault"), console, Tone::bold) +
         paragraph(fix.remaining->what, console) + paragraph(outcome_of(fix), console, Tone::dim);
}

// A mistake is named from the answers alone, and a fix is verified. So beside a fix it is only a resemblance,
// and its hint, which may point elsewhere, is left out.
std::string diagnosis_of(const Explanation& explanation, const Console& console) {
  const auto& diagnosis = explanation.diagnosis;
  std::string text;
  if (diagnosis && explanation.fix) {
    text = paragraph(message("text.about", message("fix.resembles"), diagnosis->what), console, Tone::dim);
  } else if (diagnosis) {
    text = paragraph(message("explain.likely", diagnosis->what), console, Tone::bold) +
           paragraph(to_message(diagnosis->hint), console);
  } else if (const Message advice = advice_for(explanation); !advice.empty() && !explanation.fix) {
    text = paragraph(advice, console, Tone::dim);
  }
  if (diagnosis) text += paragraph(diagnosis->evidence, console, Tone::dim);
  for (const Message& clue : explanation.clues)
    text += diagnosis ? paragraph(clue, console, Tone::dim)
                      : paragraph(message("explain.clue", clue), console,
                                  explanation.fix ? Tone::dim : Tone::plain);
  return text.empty() ? "" : "\n" + text;
}

}  // namespace

std::string report_on_cause(const ExplainedFile& file, bool shows_fix, const Console& console) {
  const Explanation& explanation = file.explanation;
  std::vector<FaultLocation> hot;
  std::vector<FaultLocation> faulty;
  for (const FaultLocation& each : explanation.locations)
    (each.kind == FaultLocation::Kind::hot ? hot : faulty).push_back(each);
  // The hot lines come first, because the first part ends with the measured growth.
  std::string text = lines_with_messages(message("fix.hot_lines"), hot, 1, file.source, console) +
                     lines_with_messages(message("fix.faulty_lines"), faulty, 2, file.source, console);
  if (explanation.fix) text += fix_of(record_of(*explanation.fix, file.problem), shows_fix, console);
  text += diagnosis_of(explanation, console);
  if (const auto& faster = explanation.faster_language)
    text += "\n" + paragraph(faster->sentence(), console, Tone::good);
  if (shows_fix && !explanation.fix) text += "\n" + paragraph(message("fix.none_found"), console, Tone::dim);
  if (explanation.ran_out_of_time)
    text += "\n" + paragraph(message("explain.out_of_time"), console, Tone::dim);
  return text;
}

}  // namespace judge

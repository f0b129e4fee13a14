#include "cli/similarity/similarity_report.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "similarity/check_record.hpp"

namespace judge {
namespace {

std::string percent_at(const json::value& record, std::string_view key) {
  return percent_text(record.at(key).to_number<double>());
}

bool is_file_record(const json::value& source) { return source.as_object().contains("file"); }

// "kim/Main.java", or "#12 Kim Minsu (kim)".
std::string source_label(const json::value& source) {
  if (is_file_record(source)) return printable_line(source.at("file").as_string());
  std::string who(source.at("user").as_string());
  if (const json::string* name = source.at("name").if_string()) who = std::string(*name) + " (" + who + ")";
  if (const json::string* team = source.at("team").if_string()) who += " [" + std::string(*team) + "]";
  return "#" + std::to_string(source.at("submission").to_number<std::int64_t>()) + " " + printable_line(who);
}

std::string members_report(const Message& heading, const json::value& group, const Console& console) {
  constexpr std::size_t most_shown = 20;
  const json::array& members = group.at("members").as_array();
  std::string text = wrapped(console.say(heading), console.screen());
  for (std::size_t at = 0; at < std::min(members.size(), most_shown); ++at)
    text += "    " + source_label(members[at]) + "\n";
  if (members.size() > most_shown)
    text += "    " + console.say(message("similarity.more_members", members.size() - most_shown)) + "\n";
  return text + "\n";
}

// If two long names do not fit on a line, the second goes below the first.
std::string pairs_table(const json::array& pairs, const Console& console) {
  const bool has_files = is_file_record(pairs[0].at("a"));
  constexpr std::size_t other_columns = 26;
  std::size_t widest = 0;
  for (const json::value& pair : pairs) {
    for (const char* side : {"a", "b"}) widest = std::max(widest, display_width(source_label(pair.at(side))));
  }
  const bool is_stacked = has_files && (2 * widest) + other_columns > console.screen().width;
  std::vector<std::vector<std::string>> rows;
  std::size_t number = 0;
  for (const json::value& pair : pairs) {
    const json::value& group = pair.at("group");
    const std::string second = source_label(pair.at("b"));
    const std::string mark = group.is_null() ? ""
                                             : console.say(message("similarity.group")) + " " +
                                                   std::to_string(group.to_number<int>());
    rows.push_back({has_files ? std::to_string(++number) : "",
                    console.screen().paint(Tone::bold, percent_at(pair, "similarity")),
                    source_label(pair.at("a")), is_stacked ? "" : second,
                    console.screen().paint(Tone::warning, mark)});
    if (is_stacked) rows.push_back({"", "", second, "", ""});
  }
  const auto heading = [&](const Message& of_file, const Message& of_submission) {
    return console.say(has_files ? of_file : of_submission);
  };
  return table({{heading(message("similarity.pair"), {}), true},
                {console.say(message("similarity.similarity")), true},
                {heading(message("similarity.files"), message("similarity.earlier"))},
                {heading({}, message("similarity.later"))},
                {}},
               rows, console.screen());
}

// The numbered lines of one side of a passage. Long lines continue below, and blank ones are left out.
std::vector<std::string> passage_lines(const json::value& source, const json::value& range, std::size_t width,
                                       const Screen& screen) {
  constexpr std::size_t gutter = 5;
  const std::vector<std::string_view> all = split_lines(source.at("source").as_string());
  const json::array& common = source.at("common_lines").as_array();
  std::vector<std::pair<std::size_t, std::string>> numbered;
  std::size_t indent = SIZE_MAX;
  for (auto line = range.at("first").to_number<std::size_t>();
       line <= range.at("last").to_number<std::size_t>(); ++line) {
    if (trimmed(all.at(line - 1)).empty()) continue;
    numbered.emplace_back(line, printable_line(replace_all(all[line - 1], "\t", "    ")));
    indent = std::min(indent, numbered.back().second.find_first_not_of(' '));
  }
  std::vector<std::string> shown;
  for (const auto& [line, text] : numbered) {
    const Tone tone = std::ranges::count(common, json::value(line)) > 0 ? Tone::dim : Tone::plain;
    std::string number = std::to_string(line);
    for (std::string_view rest = std::string_view(text).substr(indent); !rest.empty(); number.clear()) {
      const std::string_view part = width_prefix(rest, width - gutter);
      shown.push_back(screen.paint(Tone::dim, padded(number, gutter)) + screen.paint(tone, part));
      rest.remove_prefix(part.size());
    }
  }
  return shown;
}

std::string two_columns(const std::vector<std::string>& left, const std::vector<std::string>& right,
                        std::size_t width) {
  std::string text;
  for (std::size_t row = 0; row < std::max(left.size(), right.size()); ++row)
    text += padded(row < left.size() ? left[row] : "", width) + " │" +
            (row < right.size() ? " " + right[row] : "") + "\n";
  return text;
}

}  // namespace

std::string shortlist_report(const json::object& list, const Console& console) {
  std::string text;
  for (const json::value& group : list.at("common_sources").as_array())
    text += members_report(message("similarity.common_source", group.at("members").as_array().size()), group,
                           console);
  for (const json::value& group : list.at("groups").as_array()) {
    const Message heading = message("similarity.group_of", group.at("number").to_number<int>(),
                                    group.at("members").as_array().size());
    text += members_report(heading, group, console);
  }
  const json::array& pairs = list.at("pairs").as_array();
  if (pairs.empty()) return text + console.say(message("similarity.no_pairs")) + "\n";
  text += pairs_table(pairs, console) + "\n";
  if (list.at("more_pairs") != 0)
    text += wrapped(
        console.say(message("similarity.more_pairs", list.at("more_pairs").to_number<std::int64_t>())),
        console.screen());
  const Message scale = list.at("few_students") == true
                            ? message("similarity.few_students")
                            : message("similarity.typical", percent_at(list, "typical_similarity"));
  return text + wrapped(console.say(scale), console.screen());
}

std::string evidence_report(const json::object& pair, const Console& console) {
  const Screen& screen = console.screen();
  std::string text =
      screen.paint(Tone::bold, console.say(message("similarity.of_pair", percent_at(pair, "similarity")))) +
      "\n";
  for (const auto& [side, place] :
       {std::pair("a", message("similarity.left")), std::pair("b", message("similarity.right"))}) {
    const json::value& source = pair.at(side);
    text += "  " + console.say(message("text.about", place, source_label(source)));
    text +=
        is_file_record(source) ? "\n" : "  " + printable_line(source.at("received_at").as_string()) + "\n";
  }
  const json::array& passages = pair.at("passages").as_array();
  if (passages.empty()) return text + "\n" + console.say(message("similarity.no_passages")) + "\n";
  const std::size_t width = (screen.width - 3) / 2;
  std::size_t number = 0;
  for (const json::value& passage : passages) {
    text += "\n" +
            screen.paint(Tone::bold,
                         console.say(message("similarity.passage")) + " " + std::to_string(++number)) +
            "\n";
    text += two_columns(passage_lines(pair.at("a"), passage.at("a"), width, screen),
                        passage_lines(pair.at("b"), passage.at("b"), width, screen), width);
  }
  return text;
}

}  // namespace judge

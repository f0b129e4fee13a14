#include "cli/problems/problem_table.hpp"

#include "base/text/text.hpp"
#include "records/curriculum_record.hpp"
#include "records/problem_record.hpp"
#include "records/record_json.hpp"

namespace judge {
namespace {

std::string joined_texts(const json::value& texts, std::string_view separator) {
  return printable_line(join(from_json<std::vector<std::string>>(texts), separator));
}

std::string progress_cell(const json::value& progress, const Console& console) {
  if (progress.is_null()) return "";
  return progress.at("solved").as_bool()
             ? console.screen().paint(Tone::good, console.say(message("track.solved")))
             : console.screen().paint(Tone::warning, console.say(message("track.tried")));
}

}  // namespace

json::array problem_rows(const std::vector<ProblemSummary>& problems, const Curriculum& curriculum,
                         Locale locale) {
  json::array rows;
  for (const ProblemSummary& problem : problems) {
    json::object record = json_of(problem, locale);
    add_tag_names(record, curriculum, locale);
    rows.emplace_back(std::move(record));
  }
  return rows;
}

std::string problem_table(const json::array& rows, bool with_tags, const Console& console) {
  const bool with_progress = !rows.empty() && rows[0].as_object().contains("progress");
  std::vector<Column> columns{{console.say(message("list.id"))},
                              {console.say(message("list.alias"))},
                              {console.say(message("list.title"))},
                              {console.say(message("list.difficulty"))}};
  if (with_progress) columns.push_back({console.say(message("track.progress"))});
  if (with_tags) columns.push_back({console.say(message("list.tags"))});
  std::vector<std::vector<std::string>> lines;
  for (const json::value& row : rows) {
    const json::value& difficulty = row.at("difficulty");
    std::vector<std::string> cells{
        console.screen().paint(Tone::bold, printable_line(row.at("id").as_string())),
        joined_texts(row.at("aliases"), " "), printable_line(row.at("title").as_string()),
        difficulty_stars(difficulty.is_null() ? 0 : difficulty.as_int64())};
    if (with_progress) cells.push_back(progress_cell(row.at("progress"), console));
    if (with_tags) cells.push_back(joined_texts(row.at("tag_names"), ", "));
    lines.push_back(std::move(cells));
  }
  return table(columns, lines, console.screen());
}

std::string difficulty_stars(std::int64_t difficulty) {
  std::string stars;
  for (int star = 1; star <= 5 && difficulty > 0; ++star) stars += star <= difficulty ? "★" : "☆";
  return stars;
}

}  // namespace judge

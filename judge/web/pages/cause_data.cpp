#include "web/pages/cause_data.hpp"

#include <set>

namespace judge {
namespace {

// Null if there are no such lines.
json::value marked_lines_data(const ExplanationRecord& explanation, bool is_hot, std::string_view source,
                              Locale locale) {
  json::array locations;
  std::set<int> marked;
  for (const LocationRecord& each : explanation.locations) {
    if ((each.kind == FaultLocation::Kind::hot) != is_hot) continue;
    json::object location = json_of(each, locale);
    location["place"] = message("location.line", each.line).in(locale);
    locations.emplace_back(std::move(location));
    marked.insert(each.line);
  }
  if (marked.empty()) return nullptr;
  json::array rows;
  for (const SourceRow& row : rows_around(source, marked, is_hot ? 1 : 2))
    rows.emplace_back(json::object{
        {"line", row.line}, {"text", row.text}, {"marked", row.is_marked}, {"follows_gap", row.follows_gap}});
  return json::object{{"locations", std::move(locations)}, {"rows", std::move(rows)}};
}

json::object edit_data(const FixRecord& fix, Locale locale) {
  json::array rows;
  for (const auto& [line, before, after] : fix.edits) {
    for (const ChangeRow& row : rows_of_change(line, before, after)) rows.emplace_back(change_row_data(row));
  }
  return {{"summary", summary_of(fix).in(locale)},
          {"outcome", outcome_of(fix).in(locale)},
          {"rows", std::move(rows)}};
}

}  // namespace

json::object change_row_data(const ChangeRow& row) {
  json::array parts;
  for (const RowPart& part : row.parts)
    parts.emplace_back(json::object{{"text", part.text}, {"changed", part.is_changed}});
  return {{"removed", row.kind == ChangeRow::Kind::removed},
          {"added", row.kind == ChangeRow::Kind::added},
          {"line", row.line == 0 ? "" : std::to_string(row.line)},
          {"parts", std::move(parts)}};
}

json::object cause_data(const ExplanationRecord& explanation, std::string_view source, Locale locale) {
  return {{"hot", marked_lines_data(explanation, true, source, locale)},
          {"faulty", marked_lines_data(explanation, false, source, locale)},
          {"edit", explanation.fix ? json::value(edit_data(*explanation.fix, locale)) : json::value()}};
}

}  // namespace judge

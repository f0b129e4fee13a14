#include "service/courses/gradebook_sheet.hpp"

#include "base/formats/csv.hpp"
#include "base/text/text.hpp"
#include "service/accounts/roster_columns.hpp"
#include "service/courses/gradebook.hpp"

namespace judge {
namespace {

std::string cell_text(const json::value* value) {
  if (value == nullptr) return "";
  return value->is_string() ? std::string(value->get_string()) : std::string(trimmed(json_line(*value)));
}

std::string cell_at(const json::value& object, std::string_view key) {
  return cell_text(object.as_object().if_contains(key));
}

// Moodle needs the login before the grades, and refuses a row that is not a student's.
std::string plain_sheet(const json::object& book) {
  std::vector<std::string> headings{"login", "name"};
  for (const json::value& heading : book.at("columns").as_array()) headings.push_back(cell_text(&heading));
  for (const json::value& homework : book.at("homework").as_array())
    headings.push_back(cell_at(homework, "id"));
  headings.emplace_back("total");
  std::string text = csv_row(headings);
  for (const json::value& row : book.at("rows").as_array()) {
    std::vector<std::string> cells{cell_at(row, "login"), cell_at(row, "name")};
    for (const json::value& heading : book.at("columns").as_array())
      cells.push_back(cell_at(row.at("details"), heading.as_string()));
    for (const auto& earned : row.at("homework").as_object()) cells.push_back(cell_text(&earned.value()));
    cells.push_back(cell_at(row, "total"));
    text += csv_row(cells);
  }
  return text;
}

// The first of the student's roster columns that has one of these headings, or else `otherwise`.
std::string detail_among(const json::value& row, std::string_view headings, const std::string& otherwise) {
  for (const auto& detail : row.at("details").as_object()) {
    if (is_among(plain_heading(detail.key()), headings)) return cell_text(&detail.value());
  }
  return otherwise;
}

// Canvas takes every column after "Section" for an assignment, and tries its own ID, then the SIS user ID,
// then the SIS login. A roster's "ID" is Canvas's own only if the roster came from there.
std::string canvas_sheet(const json::object& book) {
  std::vector<std::string> headings{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"};
  std::vector<std::string> points{"Points Possible", "", "", "", ""};
  const std::size_t first_grade = headings.size();
  for (const json::value& homework : book.at("homework").as_array()) {
    if (homework.at("status") == "upcoming") continue;
    headings.push_back(cell_at(homework, "id"));
    points.push_back(cell_at(homework, "points"));
  }
  std::string text = csv_row(headings) + csv_row(points);
  for (const json::value& row : book.at("rows").as_array()) {
    const std::string login = cell_at(row, "login");
    const bool is_from_canvas = row.at("details").as_object().contains("SIS Login ID");
    std::vector<std::string> cells{
        cell_at(row, "name"), is_from_canvas ? cell_at(row.at("details"), "ID") : "",
        detail_among(row, "sisuserid idnumber studentid studentnumber 학번", login),
        detail_among(row, "sisloginid", login), detail_among(row, section_headings, "")};
    for (std::size_t column = first_grade; column < headings.size(); ++column)
      cells.push_back(cell_at(row.at("homework"), headings[column]));
    text += csv_row(cells);
  }
  return text;
}

}  // namespace

NamedFile export_gradebook(Site& site, const Caller& caller, const Fields& fields) {
  const json::object book = show_gradebook(site, caller, fields);
  const std::string format = fields.maybe_line("format").value_or("csv");
  if (format != "csv" && format != "canvas")
    throw BadInput(message("field.bad", "format", message("text.or", "csv", "canvas")));
  return {cell_text(&book.at("course")) + (format == "canvas" ? "-canvas.csv" : "-gradebook.csv"),
          std::string(csv_byte_order_mark) + (format == "canvas" ? canvas_sheet(book) : plain_sheet(book))};
}

}  // namespace judge

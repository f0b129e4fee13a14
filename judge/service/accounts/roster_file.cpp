#include "service/accounts/roster_file.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "base/formats/csv.hpp"
#include "base/text/saved_text.hpp"
#include "base/text/text.hpp"
#include "service/accounts/accounts.hpp"
#include "service/accounts/roster_cells.hpp"
#include "store/tables/teams.hpp"

namespace judge {
namespace {

constexpr std::size_t most_roster_rows = 2000;
constexpr std::size_t most_title_rows = 10;

// How likely a row is to be the headings. More known headings is better, and then fewer other cells.
std::pair<std::size_t, std::ptrdiff_t> confidence_of(const CsvRow& row, const RosterColumns& columns) {
  return {columns.used().size(), std::ranges::count(row.cells, "") - std::ssize(row.cells)};
}

struct RosterTable {
  std::vector<CsvRow> rows;  // the first is the headings
  RosterColumns columns;
};

// Chooses the separator and the row that give the most known headings. This skips a title row and Excel's
// "sep=" line.
RosterTable table_in(const std::string& text, const std::string& file) {
  RosterTable best;
  std::pair<std::size_t, std::ptrdiff_t> best_confidence;
  std::optional<BadInput> unreadable;
  for (const char separator : {',', ';', '\t'}) {
    try {
      const std::vector<CsvRow> rows = read_csv(text, separator, file);
      for (auto row = rows.begin();
           row != rows.end() && row - rows.begin() <= std::ptrdiff_t{most_title_rows}; ++row) {
        const RosterColumns columns = roster_columns_in(*row);
        if (!columns.login && columns.first_name)
          unreadable = BadInput({file, row->line}, message("roster.no_logins"));
        if (columns.login && confidence_of(*row, columns) > best_confidence) {
          best_confidence = confidence_of(*row, columns);
          best = {{row, rows.end()}, columns};
        }
      }
    } catch (const BadInput& error) {
      if (!unreadable || error.diagnostics()[0].where.line > unreadable->diagnostics()[0].where.line)
        unreadable = error;
    }
  }
  if (best.columns.login) return best;
  throw unreadable.value_or(BadInput({file, 1}, message("roster.no_headings")));
}

// Whether every person has a different value in the column, and the values look like student numbers.
bool could_hold_logins(std::span<const CsvRow> people, std::size_t column, const std::string& heading) {
  const bool is_called_id = plain_heading(heading).ends_with("id");
  std::set<std::string> seen;
  return std::ranges::all_of(people, [&](const CsvRow& row) {
    const std::string text = roster_cell(row, column);
    return !text.empty() && (is_called_id || (text.size() >= 4 && std::ranges::any_of(text, is_digit))) &&
           text.find_first_of(" @:/") == std::string::npos && seen.insert(text).second;
  });
}

// The headings of the columns that are not used. Throws BadInput if the logins may be in one of them.
std::vector<std::string> unused_headings(const RosterTable& table, std::span<const CsvRow> people,
                                         const std::string& file) {
  const CsvRow& headings = table.rows[0];
  const std::string& login = headings.cells[table.columns.login.value()];
  std::vector<std::string> unused;
  for (std::size_t column = 0; column < headings.cells.size(); ++column) {
    const std::string& heading = headings.cells[column];
    if (std::ranges::count(table.columns.used(), column) > 0) continue;
    const bool is_copy = std::ranges::all_of(people, [&](const CsvRow& row) {
      return roster_cell(row, column).empty() ||
             roster_cell(row, column) == roster_cell(row, table.columns.login);
    });
    if (heading == login && !is_copy)
      throw BadInput({file, headings.line}, message("roster.two_login_columns", abbreviated(login)));
    if (table.columns.logins_are_names && !is_copy && could_hold_logins(people, column, heading))
      throw BadInput({file, headings.line},
                     message("roster.which_logins", column + 1, abbreviated(heading), abbreviated(login)));
    if (!heading.empty()) unused.push_back(heading);
  }
  return unused;
}

// A Korean name is written family name first, with no space.
std::string full_name_in(const CsvRow& row, const RosterColumns& columns) {
  if (!columns.first_name) return roster_cell(row, columns.full_name);
  const std::string first = roster_cell(row, columns.first_name);
  const std::string last = roster_cell(row, columns.last_name);
  return starts_with_hangul(first) && starts_with_hangul(last) ? last + first
                                                               : std::string(trimmed(first + " " + last));
}

// Also accepts the Korean names of roles, and "student".
Role role_in_roster(const std::string& name, const Location& where) {
  if (name == "참가자" || name == "학생" || lower_case(name) == "student") return Role::contestant;
  if (name == "출제자") return Role::setter;
  return name == "관리자" ? Role::admin : parse_role(lower_case(name), where);
}

// In a Canvas export, the columns after "Section" are grades, and its login column is needed to import
// grades.
json::object details_in(const CsvRow& row, const RosterTable& table) {
  const std::vector<std::string>& headings = table.rows[0].cells;
  const RosterColumns& columns = table.columns;
  const std::vector<std::size_t> used = columns.used();
  json::object details;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const bool is_kept = std::ranges::count(used, column) == 0 || column == columns.team ||
                         (columns.is_from_canvas && column == columns.login);
    if (is_kept && !headings[column].empty()) {
      std::string heading = headings[column];
      for (int number = 2; details.contains(heading); ++number)
        heading = headings[column] + " " + std::to_string(number);
      details[heading] = roster_cell(row, column);
    }
    if (columns.is_from_canvas && headings[column] == "Section") break;
  }
  return details;
}

RosterRow person_in(const CsvRow& row, const RosterTable& table, const Location& where) {
  const RosterColumns& columns = table.columns;
  const auto headed = static_cast<std::ptrdiff_t>(std::min(table.rows[0].cells.size(), row.cells.size()));
  if (!std::all_of(row.cells.begin() + headed, row.cells.end(), std::mem_fn(&std::string::empty)))
    throw BadInput(where, message("roster.long_row", row.cells.size(), headed));
  const std::string login = roster_cell(row, columns.login);
  RosterRow person{where, without_number_format(login, where), full_name_in(row, columns)};
  // If the spreadsheet formatted the login as a number, it did the same to the row's other numbers.
  const auto text_in = [&](std::optional<std::size_t> column) {
    return person.name == login ? roster_cell(row, column)
                                : without_number_format(roster_cell(row, column), where);
  };
  person.password = text_in(columns.password);
  if (person.name.empty())
    throw BadInput(where, message("field.missing", table.rows[0].cells[columns.login.value()]));
  check_user_name(person.name, where);
  if (!person.password.empty()) check_password(person.password, where);
  if (const std::string team = text_in(columns.team); !team.empty()) person.team = team;
  for (const std::string& text : {person.full_name, person.team.value_or("")}) {
    if (count_characters(text) > longest_team_name || printable_line(text) != text ||
        text.find("\uFFFD") != std::string::npos)
      throw BadInput(where,
                     message("yaml.found_text", message("field.line", longest_team_name), abbreviated(text)));
  }
  if (const std::string role = roster_cell(row, columns.role); !role.empty())
    person.role = role_in_roster(role, where);
  person.details = details_in(row, table);
  return person;
}

}  // namespace

Roster read_roster(std::string_view bytes, const std::string& file, Diagnostics& faults) {
  if (bytes.starts_with("PK\3\4") || looks_binary(decode_text(bytes)))
    throw BadInput({file}, message("roster.not_text"));
  const std::string text = normalised_text(decode_strictly(bytes, file));
  const RosterTable table = table_in(text, file);
  const CsvRow& headings = table.rows[0];
  Roster roster;
  std::vector<CsvRow> people;
  std::vector<std::string> summary_lines;
  for (const CsvRow& row : table.rows) {
    if (row.cells == headings.cells) continue;  // repeated if two lists were joined
    if (is_summary_row(row, table.columns)) {
      summary_lines.push_back(std::to_string(row.line));
    } else {
      people.push_back(row);
    }
  }
  if (people.empty() || people.size() > most_roster_rows)
    throw BadInput({file, headings.line}, message("roster.row_count", most_roster_rows, people.size()));
  roster.other_headings = unused_headings(table, people, file);
  if (!summary_lines.empty())
    roster.notices.push_back(message("roster.not_people", abbreviated(join(summary_lines, ", "), 200)));
  std::map<std::string, int> first_lines;
  for (const CsvRow& row : people) {
    faults.attempt([&] {
      RosterRow person = person_in(row, table, {file, row.line});
      if (const auto [first, is_new] = first_lines.emplace(lower_case(person.name), row.line); !is_new)
        throw BadInput(person.where, message("roster.twice", person.name, first->second));
      roster.rows.push_back(std::move(person));
    });
  }
  return roster;
}

}  // namespace judge

// Reads a list of people that was saved from a spreadsheet, or pasted from one.
#pragma once

#include <optional>

#include "base/formats/json.hpp"
#include "store/tables/users.hpp"

namespace judge {

struct RosterRow {
  Location where;
  std::string name;
  std::string full_name;
  std::optional<std::string> team;
  Role role = Role::contestant;
  std::string password;  // "" for a random one
  json::object details;  // the cells of the other columns, by their headings
};

struct Roster {
  std::vector<RosterRow> rows;
  std::vector<std::string> other_headings;
  std::vector<Message> notices;  // about the rows that were not used
};

// Throws BadInput if the file cannot be read at all. Errors in single rows are added to `faults`.
Roster read_roster(std::string_view bytes, const std::string& file, Diagnostics& faults);

}  // namespace judge

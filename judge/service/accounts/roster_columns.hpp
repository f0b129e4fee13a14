// Recognises the columns of a roster by their headings.
#pragma once

#include <optional>

#include "base/formats/csv.hpp"

namespace judge {

struct RosterColumns {
  std::optional<std::size_t> login, full_name, first_name, last_name, team, role, password;
  bool logins_are_names = false;  // there is no login column, so the "name" column is used as one
  bool is_from_canvas = false;

  [[nodiscard]] std::vector<std::size_t> used() const;
};

RosterColumns roster_columns_in(const CsvRow& headings);

// As plain_heading gives them.
constexpr std::string_view section_headings = "section group class 분반 반 그룹";

// In lower case, without spaces or punctuation.
std::string plain_heading(std::string_view cell);

}  // namespace judge

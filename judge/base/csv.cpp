#include "base/csv.hpp"

#include "base/text.hpp"

namespace judge {

std::string csv_row(const std::vector<std::string>& fields) {
  std::vector<std::string> cells;
  for (const std::string& field : fields) {
    std::string cell = printable(field);
    if (trimmed(cell).find_first_of("=+-@") == 0) cell.insert(0, "'");
    if (cell.find_first_of(",;\"\n") != std::string::npos) cell = '"' + replace_all(cell, "\"", "\"\"") + '"';
    cells.push_back(std::move(cell));
  }
  return join(cells, ",") + "\r\n";
}

}  // namespace judge

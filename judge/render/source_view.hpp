// Parts of a source as rows, for the terminal and the site to draw in their own ways. The texts are raw.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct SourceRow {
  int line = 0;  // from 1
  std::string text;
  bool is_marked = false;
  bool follows_gap = false;  // lines were left out between the previous row and this one
};

// The marked lines, each with `context` lines on either side. The indentation that they all have is removed,
// and a very long line is cut.
std::vector<SourceRow> rows_around(std::string_view source, const std::set<int>& marked, int context);

struct RowPart {
  std::string text;
  bool is_changed = false;
};

struct ChangeRow {
  enum class Kind { kept, removed, added };

  Kind kind = Kind::kept;
  int line = 0;  // 0 for a line that is inserted
  std::vector<RowPart> parts;
};

// How one line becomes `after`, which may be several lines or none. Whole words and operators are marked.
std::vector<ChangeRow> rows_of_change(int line, std::string_view before, std::string_view after);

struct DifferenceRow {
  ChangeRow change;  // its line is that of the older source
  int new_line = 0;  // 0 for a line that is removed
  bool follows_gap = false;
};

// The lines in which two sources differ, each with `context` lines on either side. Empty if there are none.
std::vector<DifferenceRow> rows_of_difference(std::string_view before, std::string_view after, int context);

}  // namespace judge

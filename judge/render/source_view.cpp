#include "render/source_view.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text/text.hpp"

namespace judge {
namespace {

using SourceTokens = std::vector<std::string_view>;

constexpr std::size_t longest_source_row = 300;
constexpr std::size_t most_token_pairs = 1'000'000;

// The indentation that all the lines have, except blank ones.
std::size_t shared_indentation(const std::vector<std::string_view>& lines) {
  std::size_t least = std::string_view::npos;
  for (const std::string_view line : lines) least = std::min(least, line.find_first_not_of(" \t"));
  return least;
}

std::string_view unindented(std::string_view line, std::size_t indentation) {
  return line.substr(std::min(indentation, line.size()));
}

// Neighbouring characters of the same class are one token. Those of class 0 always stand alone.
int token_class(char c) {
  if (is_letter(c) || is_digit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80) return 1;
  if (std::string_view("<>=!&|+-").find(c) != std::string_view::npos) return 2;
  return is_space(c) ? 3 : 0;
}

SourceTokens source_tokens(std::string_view line) {
  SourceTokens tokens;
  for (std::size_t begin = 0, end = 1; begin < line.size(); begin = end++) {
    const int kind = token_class(line[begin]);
    while (kind != 0 && end < line.size() && token_class(line[end]) == kind) ++end;
    tokens.push_back(line.substr(begin, end - begin));
  }
  return tokens;
}

// For each token of each list, whether it is outside their longest common subsequence. With `in_place`, if as
// many tokens are replaced as there were, they are compared in place, so that two swapped names are both
// marked.
std::pair<std::vector<bool>, std::vector<bool>> changed_tokens(const SourceTokens& one,
                                                               const SourceTokens& other,
                                                               bool in_place = true) {
  const auto start = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  std::size_t rows = one.size() - start;
  std::size_t cols = other.size() - start;
  for (; rows > 0 && cols > 0 && one[start + rows - 1] == other[start + cols - 1]; --cols) --rows;
  std::pair changed{std::vector<bool>(one.size()), std::vector<bool>(other.size())};
  for (std::size_t i = start; i < start + rows; ++i) changed.first[i] = rows != cols || one[i] != other[i];
  for (std::size_t i = start; i < start + cols; ++i) changed.second[i] = rows != cols || one[i] != other[i];
  if ((in_place && rows == cols) || rows * cols > most_token_pairs) return changed;

  std::fill_n(changed.first.begin() + static_cast<std::ptrdiff_t>(start), rows, true);
  std::fill_n(changed.second.begin() + static_cast<std::ptrdiff_t>(start), cols, true);
  std::vector common(rows + 1, std::vector<int>(cols + 1));
  for (std::size_t row = rows; row-- > 0;) {
    for (std::size_t col = cols; col-- > 0;)
      common[row][col] = one[start + row] == other[start + col]
                             ? common[row + 1][col + 1] + 1
                             : std::max(common[row + 1][col], common[row][col + 1]);
  }
  for (std::size_t row = 0, col = 0; row < rows && col < cols;) {
    if (one[start + row] == other[start + col]) {
      changed.first[start + row++] = false;
      changed.second[start + col++] = false;
    } else {
      ++(common[row + 1][col] >= common[row][col + 1] ? row : col);
    }
  }
  return changed;
}

std::string without_middle(const std::string& text) {
  if (text.size() <= longest_source_row) return text;
  return abbreviated(text, longest_source_row / 4) +
         text.substr(utf8_prefix(text, text.size() - longest_source_row / 4).size());
}

// Spaces are marked only between two changed tokens, or if nothing else changes.
std::vector<RowPart> parts_of_row(const SourceTokens& tokens, const std::vector<bool>& changed) {
  const bool is_one_change = std::ranges::count(changed, true) == 1;
  std::vector<RowPart> parts;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool is_between = i > 0 && i + 1 < tokens.size() && changed[i - 1] && changed[i + 1];
    const bool is_changed = is_space(tokens[i][0]) ? is_between || (changed[i] && is_one_change) : changed[i];
    if (parts.empty() || parts.back().is_changed != is_changed) parts.push_back({"", is_changed});
    parts.back().text += tokens[i];
  }
  for (RowPart& part : parts) {
    if (!part.is_changed) part.text = without_middle(part.text);
  }
  return parts;
}

ChangeRow whole_row(ChangeRow::Kind kind, int line, std::string_view text) {
  const SourceTokens tokens = source_tokens(text);
  return {kind, line, parts_of_row(tokens, std::vector<bool>(tokens.size()))};
}

// Marks the words that differ, unless the lines are long or have little in common.
void mark_changed_words(ChangeRow& removed, ChangeRow& added) {
  const std::string before = removed.parts[0].text;
  const std::string after = added.parts[0].text;
  if (std::max(before.size(), after.size()) > longest_source_row) return;
  const SourceTokens old_tokens = source_tokens(before);
  const SourceTokens new_tokens = source_tokens(after);
  const auto [gone, come] = changed_tokens(old_tokens, new_tokens);
  if (2 * std::ranges::count(come, true) > std::ssize(come)) return;
  removed.parts = parts_of_row(old_tokens, gone);
  added.parts = parts_of_row(new_tokens, come);
}

std::vector<DifferenceRow> every_row_of_difference(const SourceTokens& before, const SourceTokens& after) {
  using Kind = ChangeRow::Kind;
  constexpr std::size_t last_row_with_marked_words = 1000;
  const auto [gone, come] = changed_tokens(before, after, false);
  std::vector<DifferenceRow> rows;
  const auto add = [&](Kind kind, std::string_view text, std::size_t old_line, std::size_t new_line) {
    rows.push_back({{kind, static_cast<int>(old_line), {{std::string(text)}}}, static_cast<int>(new_line)});
  };
  for (std::size_t one = 0, other = 0; one < before.size() || other < after.size(); ++one, ++other) {
    const std::size_t first_removed = rows.size();
    for (; one < before.size() && gone[one]; ++one) add(Kind::removed, before[one], one + 1, 0);
    const std::size_t first_added = rows.size();
    for (; other < after.size() && come[other]; ++other) add(Kind::added, after[other], 0, other + 1);
    const std::size_t end = std::min(rows.size(), last_row_with_marked_words);
    for (std::size_t i = 0; first_removed + i < first_added && first_added + i < end; ++i)
      mark_changed_words(rows[first_removed + i].change, rows[first_added + i].change);
    if (one < before.size()) add(Kind::kept, before[one], one + 1, other + 1);
  }
  return rows;
}

}  // namespace

std::vector<SourceRow> rows_around(std::string_view source, const std::set<int>& marked, int context) {
  const std::vector<std::string_view> lines = split_lines(source);
  std::vector<int> numbers;
  std::vector<std::string_view> texts;
  const auto is_blank = [&](int line) { return trimmed(lines[static_cast<std::size_t>(line - 1)]).empty(); };
  for (const int line : marked) {
    if (line < 1 || line > std::ssize(lines)) continue;
    int first = std::max(1, line - context);
    int last = std::min(static_cast<int>(lines.size()), line + context);
    while (first < line && is_blank(first)) ++first;
    while (last > line && is_blank(last)) --last;
    // A sign for a gap would take as much room as one line.
    if (!numbers.empty() && first <= numbers.back() + 2) first = numbers.back() + 1;
    for (int each = first; each <= last; ++each) {
      numbers.push_back(each);
      texts.push_back(lines[static_cast<std::size_t>(each - 1)]);
    }
  }
  const std::size_t indentation = shared_indentation(texts);
  std::vector<SourceRow> rows;
  rows.reserve(numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i)
    rows.push_back({numbers[i], abbreviated(unindented(texts[i], indentation), longest_source_row),
                    marked.contains(numbers[i]), i > 0 && numbers[i] > numbers[i - 1] + 1});
  return rows;
}

std::vector<ChangeRow> rows_of_change(int line, std::string_view before, std::string_view after) {
  using Kind = ChangeRow::Kind;
  std::vector<std::string_view> lines = trimmed(after).empty() ? SourceTokens() : split_lines(after);
  const std::size_t indentation = std::min(shared_indentation(lines), shared_indentation({before}));
  before = unindented(before, indentation);
  for (std::string_view& each : lines) each = unindented(each, indentation);
  if (lines.empty()) return {whole_row(Kind::removed, line, before)};

  // Of several new lines, the one with the fewest changes is what the old line became.
  const SourceTokens old_tokens = source_tokens(before);
  const auto became = std::ranges::min_element(lines, {}, [&](std::string_view each) {
    const auto [gone, come] = changed_tokens(old_tokens, source_tokens(each));
    return std::ranges::count(gone, true) + std::ranges::count(come, true);
  });
  std::vector<ChangeRow> rows;
  for (auto each = lines.begin(); each != lines.end(); ++each) {
    if (each != became) {
      rows.push_back(whole_row(Kind::added, 0, *each));
    } else if (*each == before) {
      rows.push_back(whole_row(Kind::kept, line, before));
    } else {
      const SourceTokens new_tokens = source_tokens(*each);
      const auto [gone, come] = changed_tokens(old_tokens, new_tokens);
      rows.insert(rows.begin(), {Kind::removed, line, parts_of_row(old_tokens, gone)});
      rows.push_back({Kind::added, line, parts_of_row(new_tokens, come)});
    }
  }
  return rows;
}

std::vector<DifferenceRow> rows_of_difference(std::string_view before, std::string_view after, int context) {
  const std::vector<DifferenceRow> all = every_row_of_difference(split_lines(before), split_lines(after));
  const auto is_changed = [](const DifferenceRow& row) { return row.change.kind != ChangeRow::Kind::kept; };
  std::vector<DifferenceRow> rows;
  bool follows_gap = false;
  for (auto row = all.begin(); row != all.end(); ++row) {
    const bool is_shown =
        std::any_of(row - std::min<std::ptrdiff_t>(context, row - all.begin()),
                    row + std::min<std::ptrdiff_t>(context + 1, all.end() - row), is_changed);
    if (is_shown) rows.emplace_back(*row).follows_gap = follows_gap;
    follows_gap = !is_shown && !rows.empty();
  }
  return rows;
}

}  // namespace judge

#include "mutation/edit.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace judge {
namespace {

// Pairs the lines before and after a change. Lines that are added go with the last line that has a pair.
void add_line_edits(std::vector<LineEdit>& edits, int first_line, std::string_view before,
                    std::string_view after) {
  std::vector<std::string_view> old_lines = split_at(before, '\n');
  std::vector<std::string_view> new_lines = split_at(after, '\n');
  while (old_lines.size() > 1 && !new_lines.empty() && old_lines.back() == new_lines.back()) {
    old_lines.pop_back();
    new_lines.pop_back();
  }
  if (new_lines.size() < old_lines.size()) {
    // Lines that stay keep their places, and the others become empty.
    for (std::size_t index = 0; index < new_lines.size() && new_lines.size() < old_lines.size(); ++index) {
      const auto rest = std::span(old_lines).subspan(index + 1);
      if (new_lines[index] != old_lines[index] && std::ranges::count(rest, new_lines[index]) > 0)
        new_lines.emplace(new_lines.begin() + static_cast<std::ptrdiff_t>(index));
    }
    new_lines.resize(old_lines.size());
  }
  for (std::size_t index = 0; index < old_lines.size(); ++index) {
    std::string text(new_lines[index]);
    if (index + 1 == old_lines.size()) {
      for (const std::string_view added : std::span(new_lines).subspan(index + 1))
        text.append("\n").append(added);
    }
    if (trimmed(text).empty() && !trimmed(old_lines[index]).empty()) text.clear();
    if (text != old_lines[index])
      edits.push_back({first_line + static_cast<int>(index), std::string(old_lines[index]), std::move(text)});
  }
}

}  // namespace

std::optional<std::vector<Replacement>> combine_edits(std::span<const Edit> edits) {
  std::vector<Replacement> all;
  for (const Edit& edit : edits) all.insert(all.end(), edit.replacements.begin(), edit.replacements.end());
  std::ranges::sort(all);
  const auto overlap = [](const Replacement& one, const Replacement& next) {
    return next.begin < one.end || next.begin == one.begin;
  };
  if (std::ranges::adjacent_find(all, overlap) != all.end()) return std::nullopt;
  return all;
}

std::string apply_replacements(std::string_view text, std::span<const Replacement> replacements) {
  std::string result;
  std::size_t done = 0;
  for (const Replacement& each : replacements) {
    result.append(text.substr(done, each.begin - done)).append(each.text);
    done = each.end;
  }
  return result.append(text.substr(done));
}

std::vector<LineEdit> line_edits(std::string_view text, std::span<const Replacement> replacements) {
  const auto line_end = [&](std::size_t place) { return std::min(text.find('\n', place), text.size()); };
  std::vector<LineEdit> edits;
  for (std::size_t next = 0; next < replacements.size();) {
    // Takes together all the replacements that share lines. With no newline before, npos + 1 is 0.
    const std::size_t begin = text.substr(0, replacements[next].begin).rfind('\n') + 1;
    std::size_t end = begin;
    std::vector<Replacement> group;
    for (; next < replacements.size() && (group.empty() || replacements[next].begin <= end); ++next) {
      const Replacement& each = replacements[next];
      group.push_back({each.begin - begin, each.end - begin, each.text});
      end = line_end(each.end);
    }
    const std::string_view before = text.substr(begin, end - begin);
    add_line_edits(edits, static_cast<int>(std::ranges::count(text.substr(0, begin), '\n')) + 1, before,
                   apply_replacements(before, group));
  }
  return edits;
}

std::string apply_line_edits(std::string_view text, std::span<const LineEdit> edits) {
  const std::vector<std::string_view> views = split_at(text, '\n');
  std::vector<std::string> lines(views.begin(), views.end());
  for (const LineEdit& edit : edits) lines.at(static_cast<std::size_t>(edit.line - 1)) = edit.after;
  return join(lines, "\n");
}

}  // namespace judge

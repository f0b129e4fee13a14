// A small change to a solution, of a kind that undoes a slip that people make.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace judge {

constexpr std::size_t most_lines_in_fix = 3;

// Bytes `begin` to `end` of a source become `text`.
//
// To insert a statement, replace the one beside it by both; to delete one, replace it by nothing. A
// replacement lies within one expression or one whole statement, so that it can be switched on and off
// (switched_source.hpp), and it has the parentheses that its place needs.
struct Replacement {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;

  auto operator<=>(const Replacement&) const = default;
};

// When an edit can change what a program does.
enum class EditScope {
  any_input,
  large_input,  // it changes an array's size, a number's type, a limit or the speed
};

struct Edit {
  // In order, without overlaps. There are several if one slip shows in several places, on at most three
  // lines. The first is the place to show.
  std::vector<Replacement> replacements;
  // The kind of slip, as a sentence that does not give the edit away. Its code names the kind.
  Message slip;
  // How unlikely it is that a person would make this edit: about 10 for the likeliest, and 10 more for each
  // factor of three. The costs of several edits add up.
  int cost = 0;
  EditScope scope = EditScope::any_input;
};

// The replacements of all the edits, in order. Nothing if two of them overlap.
std::optional<std::vector<Replacement>> combine_edits(std::span<const Edit> edits);

// `replacements` are in order, without overlaps.
std::string apply_replacements(std::string_view text, std::span<const Replacement> replacements);

// One line of a source, and the lines that it becomes. Neither ends with a newline.
struct LineEdit {
  int line = 0;  // from 1
  std::string before;
  std::string after;

  bool operator==(const LineEdit&) const = default;
};

// The same change as `replacements`, by whole lines. A line that is deleted becomes an empty one.
std::vector<LineEdit> line_edits(std::string_view text, std::span<const Replacement> replacements);
std::string apply_line_edits(std::string_view text, std::span<const LineEdit> edits);

}  // namespace judge

// The type of a value, as far as edits need it, with the same names in every language.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "mutation/syntax_tree.hpp"

namespace judge::edits {

struct SourceType {
  // "int", "long", "size" (unsigned), "double", "bool", "char", "string", "[]" for an array, or the name of a
  // class. Empty if it is not known.
  std::string name;
  std::vector<SourceType> arguments;  // of a template, or the element of an array
  std::string length;                 // of a C array, as it is written

  bool operator==(const SourceType&) const = default;

  [[nodiscard]] bool is_known() const { return !name.empty(); }
  [[nodiscard]] bool is_integer() const { return name == "int" || name == "long" || name == "size"; }
  [[nodiscard]] bool is_number() const { return is_integer() || name == "double"; }
  [[nodiscard]] bool is_scalar() const { return is_number() || name == "bool" || name == "char"; }
  // What a subscript gives, or what a container holds.
  [[nodiscard]] SourceType element() const;
  // How many subscripts it takes.
  [[nodiscard]] int rank() const;
};

SourceType array_of(SourceType element, int rank);

// The texts that `typedef`, `using` and `#define` give names to.
using TypeAliases = std::map<std::string_view, std::string_view>;

TypeAliases aliases_in(const SyntaxTree& tree);
// Reads a type such as `vector<pair<int, int>>` or `int[][]`.
SourceType parse_type(std::string_view text, const TypeAliases& aliases);

}  // namespace judge::edits

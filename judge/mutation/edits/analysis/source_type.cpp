#include "mutation/edits/analysis/source_type.hpp"

#include <array>

#include "base/text/text.hpp"
#include "mutation/edits/analysis/expressions.hpp"

namespace judge::edits {
namespace {

// Aliases can refer to each other in a circle, or double in size at each step.
constexpr int most_type_parts = 24;

constexpr auto spellings_of_types = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"int", "Integer int32_t"},
    {"long", "longlong longlongint longint Long int64_t"},
    {"size", "size_t unsigned unsignedint unsignedlong unsignedlonglong"},
    {"double", "Double"},
    {"bool", "boolean Boolean _Bool"},
    {"char", "Character"},
    {"string", "String"},
    {"", "auto var"},
});

SourceType parse_type_part(std::string_view text, const TypeAliases& aliases, int& parts_left) {
  if (--parts_left < 0) return {};
  if (text.ends_with("[]"))
    return array_of(parse_type_part(text.substr(0, text.size() - 2), aliases, parts_left), 1);
  if (text.starts_with("std::")) text.remove_prefix(5);
  if (aliases.contains(text)) return parse_type_part(compact(aliases.at(text)), aliases, parts_left);
  if (text.starts_with("struct")) text.remove_prefix(6);
  for (const auto& [name, spellings] : spellings_of_types) {
    if (is_among(text, spellings)) return {std::string(name)};
  }
  const std::size_t open = text.find('<');
  SourceType type{std::string(text.substr(0, open))};
  if (open == std::string_view::npos) return type;
  int depth = 0;
  for (std::size_t start = open + 1, at = start; at < text.size(); ++at) {
    if (depth == 0 && (text[at] == ',' || text[at] == '>')) {
      type.arguments.push_back(parse_type_part(text.substr(start, at - start), aliases, parts_left));
      start = at + 1;
    }
    depth += static_cast<int>(text[at] == '<') - static_cast<int>(text[at] == '>');
  }
  return type;
}

}  // namespace

SourceType SourceType::element() const {
  if (name == "string") return {"char"};
  if (arguments.empty() || is_among(name, "pair tuple")) return {};
  return lower_case(name).ends_with("map") ? arguments.back() : arguments.front();
}

int SourceType::rank() const {
  return is_among(name, "[] vector array deque string") ? 1 + element().rank() : 0;
}

SourceType array_of(SourceType element, int rank) {
  for (; rank > 0; --rank) element = {"[]", {element}};
  return element;
}

TypeAliases aliases_in(const SyntaxTree& tree) {
  TypeAliases aliases;
  for (const SyntaxNode& node : tree.nodes()) {
    if (node.type == "type_definition" && field_of(node, "type").child("body") == nullptr)
      aliases.emplace(field_of(node, "declarator").text, field_of(node, "type").text);
    if (node.type == "alias_declaration")
      aliases.emplace(field_of(node, "name").text, field_of(node, "type").text);
    if (node.type == "preproc_def") {
      const std::string_view value = field_of(node, "value").text;
      aliases.emplace(field_of(node, "name").text, trimmed(value.substr(0, value.find("//"))));
    }
  }
  return aliases;
}

SourceType parse_type(std::string_view text, const TypeAliases& aliases) {
  int parts_left = most_type_parts;
  return parse_type_part(compact(text), aliases, parts_left);
}

}  // namespace judge::edits

#include "service/settings_file.hpp"

#include "base/text/saved_text.hpp"

namespace judge {

std::string id_in(const Yaml& node) {
  constexpr std::size_t longest = 36;  // as in CLICS
  std::string id = lower_case(trimmed(node.text()));
  const auto is_allowed = [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; };
  if (id.empty() || id.size() > longest || id[0] == '-' || !std::ranges::all_of(id, is_allowed))
    node.fail(message("contest.bad_id", abbreviated(node.text()), longest));
  return id;
}

std::string one_line_in(const Yaml& node, std::size_t longest) {
  std::string text(trimmed(node.prose()));
  if (text.empty() || count_characters(text) > longest || printable_line(text) != text)
    node.fail(message("yaml.found_text", message("field.line", longest), abbreviated(text)));
  return text;
}

std::vector<PlacedName> names_in_list(const Yaml& list, Diagnostics& faults) {
  std::vector<PlacedName> names;
  for (const Yaml& item : list.one_or_many()) faults.attempt([&] { names.push_back(name_in(item)); });
  return names;
}

Yaml node_of(const json::value& value, const Location& where) {
  if (const json::array* array = value.if_array()) {
    std::vector<Yaml> items;
    for (const json::value& item : *array) items.push_back(node_of(item, where));
    return Yaml::list(where, std::move(items));
  }
  if (const json::object* object = value.if_object()) {
    std::vector<Yaml::Entry> entries;
    for (const auto& member : *object)
      entries.push_back({node_of(json::string(member.key()), where), node_of(member.value(), where)});
    return Yaml::map(where, std::move(entries));
  }
  if (value.is_null()) return Yaml::nothing(where);
  return Yaml::scalar(where, value.is_string() ? normalised_text(valid_utf8(value.get_string()))
                                               : std::string(trimmed(json_line(value))));
}

Yaml node_of_fields(const json::object& values) {
  std::vector<Yaml::Entry> entries;
  for (const auto& member : values) {
    const Location where{std::string(member.key())};
    entries.push_back({Yaml::scalar(where, where.file), node_of(member.value(), where)});
  }
  return Yaml::map({}, std::move(entries));
}

BadInput with_field_names(const BadInput& error, std::string_view keys) {
  std::vector<Diagnostic> faults = error.diagnostics();
  std::ranges::stable_sort(faults, {}, [&](const Diagnostic& fault) { return keys.find(fault.where.file); });
  for (Diagnostic& fault : faults) {
    if (!fault.where.file.empty()) fault = {{}, message("text.about", fault.where.file, fault.what)};
  }
  return BadInput(std::move(faults));
}

std::optional<Yaml> file_in(const Fields& fields, std::string_view keys, const std::string& default_name,
                            const YamlLimits& limits) {
  if (!fields.values.contains("file") && !fields.values.contains("file_base64")) return std::nullopt;
  for (const std::string_view key : split_words(keys)) {
    if (fields.has(key)) throw BadInput(message("usage.conflict", "file", key));
  }
  return parse_yaml(fields.file("file"), fields.maybe_line("filename", 4096).value_or(default_name), limits);
}

}  // namespace judge

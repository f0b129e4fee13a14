// What contest files and course files have in common. Each can also be sent as the fields of a request, which
// become YAML nodes and then go through the same checks.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "base/date_time.hpp"
#include "base/formats/yaml.hpp"
#include "base/text/text.hpp"
#include "service/fields.hpp"

namespace judge {

constexpr std::size_t longest_title = 100;

// A user or a problem that has not been looked up yet.
struct PlacedName {
  std::string text;
  Location where;
};

// These throw BadInput at the node.
std::string id_in(const Yaml& node);
std::string one_line_in(const Yaml& node, std::size_t longest);
inline PlacedName name_in(const Yaml& node) { return {std::string(trimmed(node.text())), node.where()}; }

// Adds an error to `faults` for each item that is no name.
std::vector<PlacedName> names_in_list(const Yaml& list, Diagnostics& faults);

template <class Choice>
Choice choice_among(const Yaml& node, const auto& names) {
  const auto found = std::ranges::find(names, lower_case(trimmed(node.text())));
  return static_cast<Choice>(found != names.end() ? static_cast<std::size_t>(found - names.begin())
                                                  : node.one_of({names.begin(), names.end()}));
}

// Every node of the result has that location.
Yaml node_of(const json::value& value, const Location& where);
// The location of each value has its key in place of a file.
Yaml node_of_fields(const json::object& values);
// Moves those keys to the front of the messages, since a client must not take them for files. The errors are
// put in the order of `keys`.
BadInput with_field_names(const BadInput& error, std::string_view keys);

// The file that a request has, if any. Throws BadInput if the request also has one of the `keys` as a field.
std::optional<Yaml> file_in(const Fields& fields, std::string_view keys, const std::string& default_name,
                            const YamlLimits& limits);

}  // namespace judge

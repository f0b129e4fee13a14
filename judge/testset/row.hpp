// A row of a spec's `tests`, and the combinations that its lists stand for.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/yaml.hpp"

namespace judge {

// One key with one value. The keys of an inner map are settings of their own: `vars: {K: 3}` is group "vars".
struct Setting {
  std::string group;
  const Yaml* key;
  const Yaml* value;

  [[nodiscard]] std::string name() const { return group.empty() ? key->text() : group + "." + key->text(); }
};

// They point into the row.
struct Combination {
  const Yaml* row;
  std::vector<Setting> settings;

  // Null if it is not set.
  [[nodiscard]] const Yaml* find(std::string_view name) const;
};

// The last list varies fastest. Throws BadInput if there would be more than `most`.
std::vector<Combination> combinations_of(const Yaml& row, std::int64_t most);

}  // namespace judge

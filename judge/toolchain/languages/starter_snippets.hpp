// The pieces of code from which a language's starter for a whole program is put together. They are read from
// config/starters/, and docs/languages.md explains each.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/formats/yaml.hpp"

namespace judge {

using SnippetValues = std::map<std::string, std::string, std::less<>>;

class StarterSnippets {
 public:
  // Throws BadInput.
  explicit StarterSnippets(const Yaml& file);

  // The snippet NAME.KIND, or else NAME, or else "". The kind `huge` also takes the snippet for `long`.
  [[nodiscard]] std::string text_of(std::string_view name, std::string_view kind = "") const;

 private:
  SnippetValues texts_;
};

// Replaces each $name that has a value. A value of several lines keeps the indentation of its first.
// @(TEXT|SEPARATOR)@ is written once for each of `items`, with that item's values added.
std::string fill_snippet(std::string_view snippet, const SnippetValues& values,
                         const std::vector<SnippetValues>& items = {});

}  // namespace judge

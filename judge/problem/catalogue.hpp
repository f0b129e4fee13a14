#pragma once

#include <string>
#include <vector>

#include "base/settings.hpp"

namespace judge {

struct CatalogueEntry {
  std::string id;
  Path folder;
  std::size_t workspace = 0;  // the index of the workspace that it is in
};

// The problems of several workspaces. An earlier workspace's problem hides a later one's of the same id.
class Catalogue {
 public:
  Catalogue(const std::vector<Path>& workspaces, const YamlLimits& limits);

  // Sorted by id.
  [[nodiscard]] const std::vector<CatalogueEntry>& entries() const { return entries_; }

  // The folder of a problem: a path if `name` holds a "/" and is not another judge's address, otherwise an
  // id, then an alias as aliases.hpp reads it. Throws BadInput.
  [[nodiscard]] Path find(const std::string& name) const;

  // Throws BadInput if one workspace gives the same name to two problems.
  void check_aliases() const;

 private:
  struct Alias {
    std::string name;
    Location where;
    const CatalogueEntry* entry;
  };
  // Of the specs whose text contains `part`. Searching a spec is many times quicker than parsing it.
  [[nodiscard]] std::vector<Alias> aliases(Diagnostics& unreadable, std::string_view part = "") const;
  void check_alias(const Alias& alias, const std::vector<Alias>& all) const;

  std::vector<CatalogueEntry> entries_;
  YamlLimits limits_;
};

}  // namespace judge

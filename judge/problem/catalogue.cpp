#include "problem/catalogue.hpp"

#include <algorithm>

#include "base/files/file_names.hpp"
#include "base/text/text.hpp"
#include "problem/aliases.hpp"
#include "problem/spec.hpp"

namespace judge {
namespace {

// A misnamed spec counts too, so that the code that reads it can report the wrong name.
bool has_spec(const Path& folder) {
  std::error_code absent;
  return std::filesystem::exists(folder / spec_file_name, absent) ||
         !Diagnostics().attempt([&] { refuse_misnamed(folder / spec_file_name); });
}

}  // namespace

Catalogue::Catalogue(const std::vector<Path>& workspaces, const YamlLimits& limits) : limits_(limits) {
  for (std::size_t workspace = 0; workspace < workspaces.size(); ++workspace) {
    std::error_code absent;
    for (const auto& child :
         std::filesystem::directory_iterator(workspaces[workspace] / "problems", absent)) {
      const std::string id = decode_name(child.path().filename().string());
      const bool hidden = id.starts_with('.') || std::ranges::count(entries_, id, &CatalogueEntry::id) > 0;
      if (!hidden && has_spec(child.path())) {
        entries_.push_back({id, child.path(), workspace});
      }
    }
  }
  std::ranges::sort(entries_, {}, &CatalogueEntry::id);
}

std::vector<Catalogue::Alias> Catalogue::aliases(Diagnostics& unreadable, std::string_view part) const {
  std::vector<Alias> all;
  for (const CatalogueEntry& entry : entries_) {
    unreadable.attempt([&] {
      const Path path = entry.folder / spec_file_name;
      if (!part.empty() && decode_text(read_file(path, limits_.size)).find(part) == std::string::npos) return;
      refuse_misnamed(path);
      const Yaml spec = load_yaml(path, limits_);
      if (spec.find("aliases") == nullptr) return;
      for (const Yaml& alias : spec.at("aliases").one_or_many())
        all.push_back({alias.text(), alias.where(), &entry});
    });
  }
  std::ranges::stable_sort(all, {}, [](const Alias& alias) { return alias.entry->workspace; });
  return all;
}

void Catalogue::check_alias(const Alias& alias, const std::vector<Alias>& all) const {
  const auto refuse_duplicate = [&](const CatalogueEntry& owner) {
    if (&owner == alias.entry || owner.workspace != alias.entry->workspace) return;
    throw BadInput(alias.where, message("catalogue.duplicate", alias.name, owner.id));
  };
  for (const Alias& other : all) {
    if (other.name == alias.name) refuse_duplicate(*other.entry);
  }
  for (const CatalogueEntry& entry : entries_) {
    if (entry.id == alias.name) refuse_duplicate(entry);
  }
}

void Catalogue::check_aliases() const {
  Diagnostics unreadable;  // reported when those specs are loaded
  const std::vector<Alias> all = aliases(unreadable);
  Diagnostics faults;
  for (const Alias& alias : all) faults.attempt([&] { check_alias(alias, all); });
  faults.throw_if_any();
}

Path Catalogue::find(const std::string& name) const {
  const std::string wanted = decode_name(name);
  const std::string meant = alias_meant_by(wanted);
  std::error_code absent;
  const bool is_address = meant != wanted && !std::filesystem::exists(name, absent);
  if (name.find('/') != std::string::npos && !is_address) {
    const Path path = Path(name).lexically_normal();
    return is_misspelling_of(path.filename().string(), spec_file_name)
               ? (path.has_parent_path() ? path.parent_path() : ".")
               : path;
  }
  if (const auto entry = std::ranges::find(entries_, wanted, &CatalogueEntry::id); entry != entries_.end()) {
    return entry->folder;
  }
  Diagnostics faults;
  std::vector<Alias> all;
  // The last pass reads every spec, since YAML can also write an alias with escapes.
  for (const std::string_view part :
       {std::string_view(wanted), std::string_view(meant), std::string_view()}) {
    faults = {};
    all = aliases(faults, part);
    auto alias = std::ranges::find(all, wanted, &Alias::name);
    if (alias == all.end()) alias = std::ranges::find(all, meant, &Alias::name);
    if (alias != all.end()) {
      check_alias(*alias, all);
      return alias->entry->folder;
    }
  }

  // A spec that cannot be read may be the one that has the alias, so those are reported too.
  std::vector<std::string> names(entries_.size());
  std::ranges::transform(entries_, names.begin(), &CatalogueEntry::id);
  if (std::filesystem::exists(Path(name) / spec_file_name, absent)) names = {"./" + name};
  const Message unknown = message("catalogue.unknown", name);
  // A number without its site, such as 200 for leetcode-200.
  const auto numbered =
      std::ranges::find_if(all, [&](const Alias& alias) { return alias.name.ends_with("-" + meant); });
  faults.add({}, message("text.see_list", numbered == all.end()
                                              ? with_suggestion(unknown, name, names)
                                              : message("text.did_you_mean", unknown, numbered->name)));
  faults.throw_if_any();
  return {};
}

}  // namespace judge

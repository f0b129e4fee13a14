#include "service/shelf.hpp"

#include <spdlog/spdlog.h>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge {

std::string digest_of(const std::vector<NamedFile>& files) {
  std::vector<std::string_view> parts{"problem version"};
  for (const NamedFile& file : files) parts.insert(parts.end(), {file.name, file.bytes});
  return combined_hash(parts);
}

std::string without_folder(const json::value& record, const CachedFolder& folder) {
  std::string text = json_line(record);
  for (const std::string& path : {folder.path.string(), shown_path(folder.path)}) {
    const std::string quoted = json_line(json::string(path + "/"));
    text = replace_all(text, quoted.substr(1, quoted.size() - 3), "");
  }
  return text;
}

CachedFolder Shelf::unpack(const std::vector<NamedFile>& files) const {
  const std::string key = digest_of(files);
  const std::optional<CachedFolder> found = cache_.find_folder(key);
  return found ? *found : cache_.put_folder(key, files);
}

std::shared_ptr<const Unpacked> Shelf::open(const Edition& edition) {
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = unloadable_.find(edition.version_id); known != unloadable_.end())
      throw JudgeFailure(known->second);
    const auto& [version, unpacked] = opened_[edition.id];
    // Somebody may have deleted the cache.
    if (version == edition.version_id &&
        access((unpacked->problem.spec.folder / spec_file_name).c_str(), F_OK) == 0)
      return unpacked;
  }
  const CachedFolder folder =
      unpack(database_.read([&](Connection& db) { return problems::files_of(db, edition.version_id); }));
  try {
    auto unpacked = std::make_shared<const Unpacked>(
        Unpacked{folder, load_problem(folder.path / "problems" / edition.id, resources_)});
    const std::scoped_lock lock(mutex_);
    if (opened_[edition.id].first <= edition.version_id) opened_[edition.id] = {edition.version_id, unpacked};
    return unpacked;
  } catch (const BadInput& error) {
    const Message why = message("shelf.unloadable", edition.id, error.diagnostics().front().what);
    spdlog::error("{}", printable_line(why.in(Locale::en)));
    const std::scoped_lock lock(mutex_);
    // A missing file is the cache being deleted under us, which passes.
    if (error.diagnostics().front().what.code() != "file.missing") unloadable_[edition.version_id] = why;
    throw JudgeFailure(why);
  }
}

}  // namespace judge

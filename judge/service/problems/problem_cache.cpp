#include "service/problems/problem_cache.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"

namespace judge {

std::string digest_of(const std::vector<NamedFile>& files) {
  std::vector<std::string_view> parts{"problem version"};
  for (const NamedFile& file : files) parts.insert(parts.end(), {file.name, file.bytes});
  return combined_hash(parts);
}

CachedFolder ProblemCache::unpack(const std::vector<NamedFile>& files) const {
  const std::string key = digest_of(files);
  const std::optional<CachedFolder> found = cache_.find_folder(key);
  return found ? *found : cache_.put_folder(key, files);
}

std::shared_ptr<const LoadedProblem> ProblemCache::find_opened(const ProblemVersion& version) {
  const std::scoped_lock lock(mutex_);
  if (const auto known = unloadable_.find(version.version_id); known != unloadable_.end())
    throw JudgeFailure(known->second);
  const auto known = opened_.find(version.key());
  return known == opened_.end() ? nullptr : known->second;
}

std::shared_ptr<const LoadedProblem> ProblemCache::open(const ProblemVersion& version, Connection* held) {
  if (auto known = find_opened(version); known && known->folder.is_intact()) return known;
  const auto files = [&](Connection& db) { return problems::files_of(db, version.version_id); };
  const CachedFolder folder = unpack(held != nullptr ? files(*held) : database_.read(files));
  try {
    auto loaded = std::make_shared<const LoadedProblem>(
        LoadedProblem{folder, load_problem(folder.path / "problems" / version.id, config_,
                                           {version.plan_version, version.test_seed})});
    const std::scoped_lock lock(mutex_);
    constexpr std::size_t most_versions = 8;  // contests may pin older versions, or have their own tests
    std::deque<std::string>& versions = versions_[version.id];
    if (!opened_.contains(version.key())) versions.push_back(version.key());
    opened_[version.key()] = loaded;
    if (versions.size() > most_versions) {
      opened_.erase(versions.front());
      versions.pop_front();
    }
    return loaded;
  } catch (const BadInput& error) {
    const Message why = message("shelf.unloadable", version.id, error.diagnostics().front().what);
    spdlog::error("{}", printable_line(why.in(Locale::en)));
    if (!folder.verify())
      throw JudgeFailure(why);  // the cached copy was damaged; the next call unpacks it again
    const std::scoped_lock lock(mutex_);
    unloadable_[version.version_id] = why;
    throw JudgeFailure(why);
  }
}

std::shared_ptr<const LoadedProblem> ProblemCache::open_spec(const ProblemVersion& version,
                                                             Connection* held) {
  if (auto known = find_opened(version)) return known;
  // The owner of the lock may be waiting for a connection, so a caller that holds one must not wait for it.
  if (held != nullptr) return open(version, held);
  const std::scoped_lock lock(listing_mutex_);
  return open(version);
}

std::shared_ptr<const LoadedProblem> ProblemCache::open_if_loadable(const ProblemVersion& version) {
  try {
    return open(version);
  } catch (const JudgeFailure&) {
    const std::scoped_lock lock(mutex_);
    if (!unloadable_.contains(version.version_id)) throw;
    return nullptr;
  }
}

std::optional<Message> ProblemCache::host_failure(Id version) {
  const std::scoped_lock lock(mutex_);
  return host_failures_.contains(version) ? std::optional(host_failures_.at(version)) : std::nullopt;
}

void ProblemCache::note_host_failure(Id version, const Message& why) {
  const std::scoped_lock lock(mutex_);
  host_failures_[version] = why;
}

}  // namespace judge

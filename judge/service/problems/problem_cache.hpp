// Loads published versions of problems. Each is unpacked from the database into the cache folder, as a
// workspace with one problem.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>

#include "base/files/cache.hpp"
#include "base/formats/json.hpp"
#include "store/tables/problems.hpp"
#include "testset/problem.hpp"

namespace judge {

struct LoadedProblem {
  CachedFolder folder;
  Problem problem;
};

struct LoadedVersion {
  ProblemVersion problem_version;
  std::shared_ptr<const LoadedProblem> loaded;  // in a ContestSnapshot, null if it fails to load

  [[nodiscard]] const Problem& problem() const { return loaded->problem; }
  [[nodiscard]] const Spec& spec() const { return loaded->problem.spec; }
  [[nodiscard]] std::string title(Locale locale) const {
    return loaded ? spec().title.in(locale) : problem_version.id;
  }
};

std::string digest_of(const std::vector<NamedFile>& files);

// Safe to use from several threads.
class ProblemCache {
 public:
  ProblemCache(Database& database, const Cache& cache, const JudgeConfig& config)
      : database_(database), cache_(cache), config_(config) {}

  // Throws JudgeFailure if the version fails to load, for example because a limit was lowered after it was
  // published. A caller that holds a connection must pass it, so that this does not wait for a second one.
  std::shared_ptr<const LoadedProblem> open(const ProblemVersion& version, Connection* held = nullptr);
  // The same, for a caller that reads none of the problem's files. It does not check that they are intact.
  std::shared_ptr<const LoadedProblem> open_spec(const ProblemVersion& version, Connection* held = nullptr);
  // Returns null if the version fails to load. A transient failure is still thrown.
  std::shared_ptr<const LoadedProblem> open_if_loadable(const ProblemVersion& version);
  [[nodiscard]] CachedFolder unpack(const std::vector<NamedFile>& files) const;

  // Why this process cannot judge a version, if it has found that it cannot.
  std::optional<Message> host_failure(Id version);
  void note_host_failure(Id version, const Message& why);

 private:
  std::shared_ptr<const LoadedProblem> find_opened(const ProblemVersion& version);

  Database& database_;
  const Cache& cache_;
  const JudgeConfig& config_;
  std::mutex listing_mutex_;  // so that requests for the first list do not each load every problem
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const LoadedProblem>> opened_;  // by ProblemVersion::key
  std::map<std::string, std::deque<std::string>> versions_;             // each problem's keys, oldest first
  std::map<Id, Message> unloadable_;
  std::map<Id, Message> host_failures_;
};

}  // namespace judge

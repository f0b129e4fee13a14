// What is made once for a language, kept in the cache, and shown read-only to its compiler or its programs: a
// precompiled header, a JVM's class archive, Go's standard library. No solution is involved in making one, so
// no solution can affect how the next is built.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "base/files/cache.hpp"
#include "sandbox/sandbox.hpp"
#include "toolchain/languages/language.hpp"

namespace judge {

// Safe to use from several threads. One that wants what another is making waits for it.
class Preparer {
 public:
  explicit Preparer(Cache& cache) : cache_(cache) {}

  // `name` is one of the headers that the language precompiles. Nothing if it cannot be made.
  std::optional<CachedFolder> header(Sandbox& sandbox, const Language& language, const std::string& name,
                                     const std::stop_token& cancel = {});

  // Nothing if the language has none, or it cannot be made. Throws JudgeFailure if the language requires it.
  std::optional<CachedFolder> folder(Sandbox& sandbox, const Language& language,
                                     const std::optional<Preparation>& preparation,
                                     const std::stop_token& cancel = {});

  // The files of the language's driver or runner, compiled if they need to be. Throws JudgeFailure if that
  // fails.
  std::vector<NamedFile> files_of(Sandbox& sandbox, const Language& language, const SupportCode& code,
                                  const std::stop_token& cancel = {});

  // The same files of its runner, as a folder. Nothing if it has no runner, or they cannot be made.
  std::optional<CachedFolder> runner(Sandbox& sandbox, const Language& language,
                                     const std::stop_token& cancel = {});

 private:
  std::unique_lock<std::mutex> lock_for(const std::string& key);
  std::optional<CachedFolder> find_or_make(const std::string& key,
                                           const std::function<std::optional<CachedFolder>()>& make);

  Cache& cache_;
  std::mutex mutex_;
  std::map<std::string, std::mutex> making_;
};

}  // namespace judge

// One of a problem's known-wrong solutions, which is compiled and run only when it is asked about. What it
// does with the probes is kept in the cache.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "explain/reaction.hpp"
#include "grading/grader.hpp"

namespace judge {

// What known-wrong solutions are run with.
struct Workshop {
  Lab& lab;
  Grader& grader;
  const Cache& cache;
  std::set<std::string> probes;  // their texts
};

class KnownWrong {
 public:
  KnownWrong(const Workshop& workshop, std::string mistake, Source source);

  // The part of its file's name before the first dot.
  [[nodiscard]] const std::string& mistake() const { return mistake_; }
  // From comments near its top that start with "hint en:" and "hint ko:". It may have none.
  [[nodiscard]] Translated hint() const;
  // Unknown if it does not compile, or the time is up. Safe to call from several threads.
  Reaction react(const Observation& seen);
  void save() const;

 private:
  const std::optional<Solution>& solution();

  const Workshop& workshop_;
  std::string mistake_;
  Source source_;
  std::string key_;
  std::once_flag built_;
  std::optional<Solution> solution_;
  std::mutex mutex_;
  std::map<std::string, Reaction> reactions_;  // by the input's text
  bool has_news_ = false;
};

// Those that are only too slow are left out, and so are any that this host cannot run.
std::vector<std::unique_ptr<KnownWrong>> known_wrong_of(const Workshop& workshop, const Resources& resources);

}  // namespace judge

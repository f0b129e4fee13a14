#include "service/jobs/cache_warmer.hpp"

#include <malloc.h>

#include <set>

#include <spdlog/spdlog.h>

#include "base/parallel.hpp"
#include "base/text/text.hpp"
#include "explain/explain.hpp"
#include "service/problems/problem_queries.hpp"
#include "service/problems/published_tests.hpp"
#include "service/problems/sample_drawings.hpp"

namespace judge {
namespace {

void attempt_warming(const std::function<void()>& step) {
  try {
    step();
  } catch (const std::exception& error) {
    spdlog::warn("cannot warm the cache: {}", printable_line(error.what()));
  }
  malloc_trim(0);
}

void warm_tests(Site& site, const JudgeContext& judge, const ProblemVersion& problem_version) {
  const std::shared_ptr<const LoadedProblem> loaded = site.problem_cache.open(problem_version);
  TestSet tests = published_tests(site, judge, problem_version, loaded->problem);
  for (std::size_t index = 0; index < tests.size() && !judge.stop.stop_requested(); ++index) {
    if (!tests.is_cached(index)) tests.load(*judge.pool.take(), index);
  }
  draw_samples(judge, tests);
  if (!judge.stop.stop_requested()) prepare_to_explain(judge, tests);
}

// The versions that contests have pinned come first.
std::vector<ProblemVersion> versions_to_warm(Site& site) {
  std::vector<ProblemVersion> versions = site.database->read(problems::in_contests);
  for (const LoadedVersion& each : visible_problems(site, Caller::local_operator(Locale::en)))
    versions.push_back(each.problem_version);
  return versions;
}

}  // namespace

void keep_warm(Site& site, const JudgeContext& judge) {
  for (const Language& language : site.config.languages.all()) {
    if (language.available() && !judge.stop.stop_requested())
      attempt_warming([&] { judge.compiler.warm(*judge.pool.take(), language, judge.stop); });
  }
  for (std::set<std::string> warmed; !judge.stop.stop_requested();
       sleep_unless_stopped(std::chrono::seconds(10), judge.stop)) {
    const std::size_t before = warmed.size();
    attempt_warming([&] {
      for (const ProblemVersion& each : versions_to_warm(site)) {
        if (!judge.stop.stop_requested() && warmed.insert(each.key()).second)
          attempt_warming([&] { warm_tests(site, judge, each); });
      }
    });
    if (warmed.size() > before && !judge.stop.stop_requested()) spdlog::info("the cache is warm");
  }
}

}  // namespace judge

#include "service/jobs/cache_warmer.hpp"

#include <malloc.h>

#include <algorithm>
#include <map>

#include <spdlog/spdlog.h>

#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"
#include "explain/explain.hpp"
#include "service/problems/problem_queries.hpp"
#include "service/problems/published_tests.hpp"
#include "service/problems/sample_drawings.hpp"
#include "store/tables/submissions.hpp"

namespace judge {
namespace {

constexpr Duration between_rounds = std::chrono::seconds(10);
constexpr Bytes usual_program_size = mebibytes(3);  // of C++, which is linked statically

void attempt_warming(const std::function<void()>& step) {
  try {
    step();
  } catch (const Stopped&) {
    return;
  } catch (const std::exception& error) {
    spdlog::warn("cannot warm the cache: {}", printable_line(error.what()));
  }
  malloc_trim(0);
}

std::vector<ProblemVersion> versions_by_demand(Site& site) {
  const std::vector<std::string> recent = site.database->read(submissions::recent_problems);
  std::vector<ProblemVersion> versions;
  for (const LoadedVersion& each : visible_problems(site, Caller::local_operator(Locale::en)))
    versions.push_back(each.problem_version);
  std::ranges::stable_sort(versions, {}, [&](const ProblemVersion& version) {
    return std::ranges::find(recent, version.id) - recent.begin();
  });
  return versions;
}

class CacheWarmer {
 public:
  CacheWarmer(Site& site, const JudgeContext& judge) : site_(site), judge_(judge) {}

  void warm_languages() {
    for (const Language& language : site_.config.languages.all()) {
      if (!language.available()) continue;
      attempt_warming([&] {
        warm_viewed();
        judge_.compiler.warm(*judge_.pool.take(), language, judge_.stop);
      });
    }
  }

  void warm_problems() {
    const std::size_t before = sizes_.size();
    warm_viewed();
    for (const ProblemVersion& version : site_.database->read(problems::in_contests)) {
      if (!sizes_.contains(version.key())) warm(version, [&] { warm_viewed(); });
    }
    const std::size_t left_out = warm_while_there_is_room(versions_by_demand(site_));
    judge_.throw_if_stopped();
    if (sizes_.size() == before) return;
    if (left_out > 0)
      spdlog::info("{} problems do not fit in half of cache_size, and are prepared when they are used",
                   left_out);
    spdlog::info("the cache is warm");
  }

 private:
  void warm_viewed() {
    judge_.throw_if_stopped();
    while (const std::optional<ProblemVersion> version = site_.viewed_problems.take()) warm(*version, [] {});
  }

  // Returns how many are left out.
  std::size_t warm_while_there_is_room(const std::vector<ProblemVersion>& versions) {
    std::int64_t room = site_.settings().cache_size.count / 2;
    std::size_t left_out = 0;
    for (const ProblemVersion& version : versions) {
      const std::string key = version.key();
      if (!sizes_.contains(key) && room <= 0) {
        ++left_out;
        continue;
      }
      if (!sizes_.contains(key)) warm(version, [&] { warm_viewed(); });
      room -= sizes_.at(key).count;
    }
    return left_out;
  }

  void warm(const ProblemVersion& version, const std::function<void()>& before_each_test) {
    judge_.throw_if_stopped();
    Bytes& size = sizes_[version.key()];
    attempt_warming([&] {
      const std::shared_ptr<const LoadedProblem> loaded = site_.problem_cache.open(version);
      TestSet tests = published_tests(site_, judge_, version, loaded->problem);
      draw_samples(judge_, tests);
      size = make_tests(tests, before_each_test);
      if (std::holds_alternative<Tool>(loaded->problem.reference)) size.count += usual_program_size.count;
      judge_.throw_if_stopped();
      prepare_to_explain(judge_, tests);
      spdlog::debug("problem={} is warm", version.id);
    });
  }

  // Returns their total size. That is cached too, so that a restart does not have to read every test.
  Bytes make_tests(TestSet& tests, const std::function<void()>& before_each_test) {
    const std::string key = combined_hash({"size of tests", tests.key_of_all()});
    const std::optional<std::int64_t> known = parse_integer(judge_.cache.find_blob(key).value_or(""));
    std::int64_t total = 0;
    for (std::size_t index = 0; index < tests.size(); ++index) {
      judge_.throw_if_stopped();
      before_each_test();
      if (known && tests.is_cached(index)) continue;
      const Test test = tests.load(*judge_.pool.take(), index);
      total += std::ssize(test.input) + std::ssize(test.answer);
    }
    if (!known) judge_.cache.put_blob(key, std::to_string(total));
    return {known.value_or(total)};
  }

  Site& site_;
  const JudgeContext& judge_;
  std::map<std::string, Bytes> sizes_;  // of each version that has been tried, by ProblemVersion::key
};

}  // namespace

void keep_warm(Site& site, const JudgeContext& judge) {
  // The list of problems needs all of them loaded, and is the first page that most people ask for.
  attempt_warming([&] { visible_problems(site, Caller::local_operator(Locale::en)); });
  CacheWarmer warmer(site, judge);
  warmer.warm_languages();
  for (; !judge.stop.stop_requested(); site.viewed_problems.wait(between_rounds, judge.stop))
    attempt_warming([&] { warmer.warm_problems(); });
}

}  // namespace judge

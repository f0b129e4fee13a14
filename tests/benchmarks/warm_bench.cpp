// What one more judged run on a tiny maze costs, warm and fresh. The cost is the processor time of the judge
// and of every process below it. It counts only once they have ended, so each measurement has its own pool.
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>

#include "support/warm_builds.hpp"

namespace judge {
namespace {

constexpr int rounds = 5;
constexpr int warm_runs = 300;
constexpr int fresh_runs = 10;
constexpr double target_ratio = 0.1;

struct Subject {
  const char* language;
  const char* file;
  bool has_target;
};

constexpr std::array subjects{Subject{"c", "tests/solutions/maze-route.c", false},
                              Subject{"cpp17", "submissions/maze-route/accepted/bfs.cpp", false},
                              Subject{"java", "submissions/maze-route/accepted/Bfs.java", true},
                              Subject{"python", "submissions/maze-route/accepted/bfs.py", true},
                              Subject{"pypy", "submissions/maze-route/accepted/bfs.py", false},
                              Subject{"javascript", "tests/solutions/maze-route.js", true}};

// A launcher ends without waiting for its last supervisor, which then becomes our child.
double milliseconds_used() {
  while (wait(nullptr) > 0) continue;
  double total = 0;
  for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    for (const timeval& time : {usage.ru_utime, usage.ru_stime})
      total += static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
  }
  return total;
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

class WarmBenchmark {
 public:
  // Prints a row, and returns the ratio of warm to fresh.
  double measure(const Subject& subject) {
    const std::string code = read_file(Path(CHECKOUT) / subject.file, mebibytes(1));
    const Solution warm = builds_.build(*builds_.new_pool().take(), problem_, subject.language, code);
    Solution fresh = warm;
    fresh.program = builds_.compiler().compile(*builds_.new_pool().take(), warm.source).program.value();
    cost_of(warm, 1, 0);  // builds the runner

    std::vector<double> fresh_costs;
    std::vector<double> first_costs;
    std::vector<double> warm_costs;
    for (int round = 0; round < rounds; ++round) {
      const double pool_alone = cost_of(fresh, 0, 0);
      const double with_one = cost_of(warm, 1, 0);
      first_costs.push_back(with_one - pool_alone);
      warm_costs.push_back((cost_of(warm, 1 + warm_runs, 0) - with_one) / warm_runs);
      fresh_costs.push_back((cost_of(fresh, 0, fresh_runs) - pool_alone) / fresh_runs);
    }
    const double ratio = median_of(warm_costs) / median_of(fresh_costs);
    fmt::print("{:<12}{:9.2f} ms{:13.2f} ms{:12.2f} ms{:14.3f}\n", subject.language, median_of(fresh_costs),
               median_of(first_costs), median_of(warm_costs), ratio);
    return ratio;
  }

 private:
  static Duration time_of_accepted(const std::optional<JudgedRun>& run) {
    if (!run) throw std::runtime_error("the solution did not run warm");
    if (run->verdict != Verdict::ac) throw std::runtime_error("the solution failed: " + run->log);
    return run->time;
  }

  double cost_of(const Solution& solution, int warm_count, int fresh_count) {
    const double before = milliseconds_used();
    std::chrono::duration<double, std::milli> of_solution{};
    {
      const Test test{"2 3 0 0 0 2\n.#.\n...\n", "4\n"};
      SlotPool pool = builds_.new_pool();
      WarmSolution warm(pool, tests_, solution);
      for (int run = 0; run < warm_count; ++run)
        of_solution += time_of_accepted(warm.run_if_warm(*pool.take(), test, {}, {}));
      for (int run = 0; run < fresh_count; ++run)
        of_solution += time_of_accepted(run_and_judge(*pool.take(), tests_, solution, test));
    }
    const double cost = milliseconds_used() - before;
    if (cost < of_solution.count()) throw std::runtime_error("the time of some process was not counted");
    return cost;
  }

  WarmBuilds builds_;
  Problem problem_ = load_problem(CHECKOUT "/problems/maze-route", bundled_config());
  TestSet tests_{problem_, builds_.compiler(), builds_.cache(), bundled_config().settings};
};

// Returns whether every language that has a target meets it.
bool measure_subjects() {
  WarmBenchmark benchmark;
  bool meets_target = true;
  fmt::print("{:<12}{:>12}{:>16}{:>15}{:>14}\n", "", "fresh run", "first warm run", "each further",
             "warm / fresh");
  for (const Subject& subject : subjects) {
    if (!WarmBuilds::language(subject.language).available()) continue;
    if (benchmark.measure(subject) > target_ratio && subject.has_target) meets_target = false;
  }
  return meets_target;
}

}  // namespace
}  // namespace judge

int main() {
  try {
    judge::checked("adopt orphans", prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0));
    if (judge::measure_subjects()) return 0;
    std::puts("a warm run costs more than a tenth of a fresh one in Java, Python or JavaScript");
  } catch (const std::exception& error) {
    std::puts(error.what());
  }
  return 1;
}

#include "grading/tryout.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace judge {

Tryouts try_out(Grader& grader, SlotPool& pool, TestSet& tests, const Source& source,
                const std::optional<Input>& own) {
  const Problem& problem = tests.problem();
  Tryouts tried;
  Grade& grade = tried.grade;
  const std::optional<Solution> solution = grader.build(problem, source, grade);
  if (!solution) return tried;

  // The samples are the first tests of the plan.
  tried.runs.resize(own ? 1 : problem.spec.samples.size());
  parallel_for(tried.runs.size(), pool.size(), [&](std::size_t index) {
    const SlotPool::Slot slot = pool.take();
    Tryout& tryout = tried.runs[index];
    tryout.name = own ? "input" : problem.plan[index].name;
    tryout.test = own ? Test{own->text, tests.answer_to(*slot, *own), {}} : tests.load(*slot, index);
    tryout.trial = run_trial(*slot, tests, *solution, tryout.test, {}, Listen::yes);
  });
  grade.verdict = Verdict::ac;
  for (const Tryout& tryout : tried.runs) {
    if (grade.verdict == Verdict::ac) grade.verdict = tryout.trial.verdict;
    grade.time = std::max(grade.time, tryout.trial.time);
    grade.memory = std::max(grade.memory, tryout.trial.memory);
  }
  return tried;
}

}  // namespace judge

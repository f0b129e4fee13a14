#include "grading/sample_runs.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "grading/input_files.hpp"

namespace judge {

SampleRuns run_samples(const JudgeContext& judge, TestSet& tests, const Source& source,
                       const std::vector<Input>& custom_inputs, bool may_supply_input_files) {
  const Problem& problem = tests.problem();
  SampleRuns result;
  Grade& grade = result.grade;
  std::optional<Solution> solution = build_solution(judge, problem, source, grade);
  if (!solution) return result;

  // The samples are the first tests of the plan.
  result.runs.resize(custom_inputs.empty() ? problem.spec.samples.size() : custom_inputs.size());
  parallel_for(result.runs.size(), judge.pool.size(), [&](std::size_t index) {
    const SlotPool::Slot slot = judge.pool.take();
    SampleRun& sample = result.runs[index];
    const Input* custom_input = custom_inputs.empty() ? nullptr : &custom_inputs[index];
    sample.name = custom_input != nullptr ? "input" : problem.plan[index].name;
    sample.test = custom_input != nullptr
                      ? Test{custom_input->text, tests.answer_to(*slot, *custom_input), {}}
                      : tests.load(*slot, index);
  });
  std::vector<std::string>& files = solution->source.input_files;
  for (const SampleRun& sample : result.runs) {
    if (may_supply_input_files && files.empty())
      files = input_files_needed(judge.pool, tests, *solution, &sample.test);
  }
  parallel_for(result.runs.size(), judge.pool.size(), [&](std::size_t index) {
    SampleRun& sample = result.runs[index];
    sample.run = run_and_judge(*judge.pool.take(), tests, *solution, sample.test, {}, RecordDialogue::yes);
  });
  if (!files.empty()) result.runs[0].run.notes.push_back(input_file_warning(files));
  grade.verdict = Verdict::ac;
  for (const SampleRun& sample : result.runs) {
    if (grade.verdict == Verdict::ac) grade.verdict = sample.run.verdict;
    grade.time = std::max(grade.time, sample.run.time);
    grade.memory = std::max(grade.memory, sample.run.memory);
  }
  return result;
}

}  // namespace judge

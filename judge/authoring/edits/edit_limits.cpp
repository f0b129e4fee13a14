#include "authoring/edits/edit_limits.hpp"

namespace judge {

EditLimits edit_limits_for(const Problem& problem, const Language& language) {
  EditLimits limits;
  if (!language.is_native()) limits.steps_in_a_run /= language.runs_on_jvm() ? 5 : 25;
  // Each run with one of the setter's programs beside it takes several times as long.
  if (problem.interactor || problem.checker_as<JudgingProgram>() != nullptr) limits.search_runs /= 4;
  // An interactive solution cannot run warm, and starting a runtime for each run would take minutes.
  if (problem.interactor && !language.is_native()) limits.edits = 0;
  // Such a reference starts a runtime for each answer.
  const Tool* reference = std::get_if<Tool>(&problem.reference);
  if (reference != nullptr && !reference->source.language->is_native()) {
    limits.input_batches /= 3;
    limits.shrinking_tries /= 5;
  }
  return limits;
}

}  // namespace judge

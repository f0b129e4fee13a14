// Problems from YAML text, for unit tests.
#pragma once

#include <string>
#include <vector>

#include "base/text/text.hpp"
#include "problem/input/printer.hpp"
#include "support/faults.hpp"
#include "support/temporary_folder.hpp"
#include "testset/generation/extreme_answers.hpp"
#include "testset/generation/generator.hpp"
#include "testset/problem.hpp"

namespace judge {

inline const JudgeConfig& bundled_config() {
  static const Settings settings;
  static const Languages languages({load_yaml(CHECKOUT "/config/languages.yaml")});
  static const JudgeConfig config{settings, languages, CHECKOUT "/reference"};
  return config;
}

// Faults are placed in "problem.yaml". `files` are written beside it.
inline Problem problem_from_whole(const std::string& yaml, const std::vector<NamedFile>& files = {}) {
  const TemporaryFolder folder;
  write_file_atomically(folder.path() / spec_file_name, yaml);
  for (const NamedFile& file : files) save_file(folder.path() / file.name, file.bytes);
  try {
    return load_problem(folder.path(), bundled_config());
  } catch (const BadInput& error) {
    std::vector<Diagnostic> diagnostics = error.diagnostics();
    for (Diagnostic& diagnostic : diagnostics) diagnostic.where.file = spec_file_name;
    throw BadInput(diagnostics);
  }
}

// The format, title and limits are added after the text, so that its line numbers hold.
inline Problem problem_from(const std::string& yaml) {
  return problem_from_whole(yaml + "\nformat: 1\ntitle: T\nlimits: {time: 1s, memory: 64MiB}\n");
}

// A test that needs no program to make. Without a built-in reference, what it wants of the answer is ignored,
// and a search takes the length of the input for its answer.
inline Instance instance_of(const Problem& problem, const PlannedTest& planned,
                            decltype(&generate) generator = generate) {
  if (const auto* input = std::get_if<Input>(&planned.source)) return input->instance;
  if (const auto* sample = std::get_if<PlannedTest::FromSample>(&planned.source)) {
    return problem.spec.samples[sample->index].input.instance;
  }
  const InputFormat& format = *problem.spec.format;
  const Builtin* builtin = std::get_if<Builtin>(&problem.reference);
  const Oracle oracle{[&](const Instance& instance) {
                        return builtin != nullptr ? solve(*builtin, instance)
                                                  : std::to_string(print_instance(format, instance).size());
                      },
                      {}};
  if (const auto* found = std::get_if<PlannedTest::FromSearch>(&planned.source))
    return find_extreme_answer(*found->search, found->goal, format, planned.seed, oracle, oracle,
                               planned.where);
  Recipe recipe = std::get<PlannedTest::FromRecipe>(planned.source).recipe;
  if (builtin == nullptr) {
    recipe.want.reset();
    recipe.best_of = 1;
  }
  return generator(recipe, format, planned.seed, oracle, planned.where);
}

}  // namespace judge

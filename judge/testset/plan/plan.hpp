// A spec's `samples` and `tests`, expanded into one entry for each test. Nothing large is made here.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "base/files/lazy_bytes.hpp"
#include "problem/checker_keys.hpp"
#include "problem/spec.hpp"
#include "testset/builtins/builtin.hpp"
#include "testset/plan/recipe.hpp"
#include "testset/tool.hpp"

namespace judge {

// A folder beside the spec. Its tests come after the spec's own.
constexpr std::string_view added_tests_folder = "added-tests";

struct PlannedTest {
  struct FromSample {
    std::size_t index;
  };
  struct FromFile {
    LazyFile file;
    std::string hash;  // of it, and of its answer if it has one
  };
  struct FromRecipe {
    Recipe recipe;
  };
  struct FromGenerator {
    std::shared_ptr<const Tool> tool;
    std::vector<std::string> arguments;
  };
  struct FromSearch {
    std::shared_ptr<const AnswerSearch> search;
    AnswerGoal goal = AnswerGoal::largest;
  };
  using Source = std::variant<Input, FromSample, FromFile, FromRecipe, FromGenerator, FromSearch>;

  std::string kind;         // its family, or "sample", "given", "generated" or "extreme"
  std::string name;         // the kind and its number among those of that kind, as "maze-2", or its own
  std::string description;  // everything that it is made from
  Location where;
  std::uint64_t seed = 0;  // from the description and the spec's `seed`, never from its place in the list
  Source source;
  std::optional<LazyBytes> answer;  // if the reference does not make it
  NamedSubtasks subtasks;
  std::vector<std::string> promise_arguments;
  CheckerOverride checker;
  bool is_default = false;  // from the default plan
  bool is_secret = false;   // a site shows neither it nor its answer to a contestant
  // Under a secret seed, `seed` comes from that too, and this is what it would otherwise be.
  std::optional<std::uint64_t> public_seed;

  [[nodiscard]] bool is_added() const {
    return description.starts_with("file " + std::string(added_tests_folder) + "/");
  }
  // Null if the test is not a sample.
  [[nodiscard]] const Sample* sample_in(const Spec& spec) const {
    const auto* origin = std::get_if<FromSample>(&source);
    return origin == nullptr ? nullptr : &spec.samples[origin->index];
  }
};

}  // namespace judge

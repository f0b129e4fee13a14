// A spec's `samples` and `tests`, expanded into one entry for each test. Nothing large is made here.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "problem/spec.hpp"
#include "testset/recipe.hpp"
#include "testset/tool.hpp"

namespace judge {

struct PlannedTest {
  struct FromSample {
    std::size_t index;
  };
  struct FromFile {
    NamedFile file;
  };
  struct FromRecipe {
    Recipe recipe;
  };
  struct FromGenerator {
    std::shared_ptr<const Tool> tool;
    std::vector<std::string> arguments;
  };

  std::string kind;         // its family, or "sample", "given" or "generated"
  std::string name;         // the kind and its number among those of that kind: "maze-2"
  std::string description;  // all that it is made from
  Location where;
  std::uint64_t seed = 0;  // from the description and the spec's `seed`, never from its place in the list
  std::variant<Input, FromSample, FromFile, FromRecipe, FromGenerator> source;
};

// The samples first. A test that repeats an earlier one's description is left out. Throws BadInput with every
// fault.
std::vector<PlannedTest> read_plan(const Spec& spec, const Resources& resources);

}  // namespace judge

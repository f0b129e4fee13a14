#pragma once

#include <string>
#include <vector>

#include "problem/spec.hpp"

namespace judge {

// The part of a spec that a list of problems shows and searches.
struct ProblemSummary {
  std::string id;
  Translated title;
  std::vector<std::string> aliases;
  std::vector<std::string> tags;
  int difficulty = 0;      // 1 to 5, or 0 if not given
  int order = 0;           // 0 if not given
  int learning_order = 0;  // the key by which a list is sorted
  Duration time_limit{};
  Bytes memory_limit;
  bool is_function = false;
};

inline ProblemSummary summary_of(const Spec& spec) {
  return {spec.id,
          spec.title,
          spec.aliases,
          spec.tags,
          spec.difficulty,
          spec.order,
          spec.learning_order(),
          spec.limits.time,
          spec.limits.memory,
          spec.function.has_value()};
}

}  // namespace judge

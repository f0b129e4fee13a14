// The terms of a homework, as its teacher sets them.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/units.hpp"

namespace judge {

// How much of an explanation a student gets before their deadline. Each level includes those before it.
enum class HelpLevel { none, counterexample, line, fix };
constexpr std::array<std::string_view, 4> json_names(HelpLevel /*level*/) {
  return {"none", "counterexample", "line", "fix"};
}
inline std::string_view name_of(HelpLevel level) {
  return json_names(level).at(static_cast<std::size_t>(level));
}

// From when a student may read the editorials. `closed` is when their late work no longer earns anything.
enum class EditorialRelease { always, due, closed, never };
constexpr std::array<std::string_view, 4> json_names(EditorialRelease /*release*/) {
  return {"always", "due", "closed", "never"};
}
inline std::string_view name_of(EditorialRelease release) {
  return json_names(release).at(static_cast<std::size_t>(release));
}

constexpr Decimal hundred_percent{100 * Decimal::one};

struct LatePolicy {
  Decimal per_day;     // in percent
  Millis at_most = 0;  // 0 if late work earns nothing
};

struct AssignedProblem {
  std::string id;
  Decimal points = hundred_percent;
};

struct Homework {
  std::int64_t key = 0;  // the store sets it
  std::string id;
  std::string title;
  Millis opens_at = 0;
  Millis due_at = 0;
  std::string zone = "UTC";  // in which its times are shown
  HelpLevel help = HelpLevel::counterexample;
  EditorialRelease editorials = EditorialRelease::due;
  std::vector<AssignedProblem> problems;

  [[nodiscard]] bool has_problem(std::string_view problem) const {
    return std::ranges::count(problems, problem, &AssignedProblem::id) > 0;
  }
  [[nodiscard]] Decimal points() const {
    Decimal sum;
    for (const AssignedProblem& problem : problems) sum.millionths += problem.points.millionths;
    return sum;
  }
};

}  // namespace judge

// Whether a program that is too slow passes unchanged in another language, as Python often does in PyPy.
#pragma once

#include <functional>
#include <optional>

#include "grading/grader.hpp"

namespace judge {

struct FasterLanguage {
  const Language* language = nullptr;
  Duration time{};  // on its slowest test
  Duration time_limit{};

  [[nodiscard]] Message sentence() const;
};

// Grades the source in the language that its own names as `faster`, starting with the test that it failed in
// `grade`. Nothing unless it is accepted there.
std::optional<FasterLanguage> try_faster_language(const JudgeContext& judge, TestSet& tests, Source source,
                                                  const Grade& grade,
                                                  const std::function<void(const Message&)>& on_progress);

}  // namespace judge

#pragma once

#include "grading/grader.hpp"

namespace judge {

// Changes with whatever, except the test, decides the result of running the source.
std::string key_of_solution(const JudgeContext& judge, const TestSet& tests, const Source& source,
                            std::optional<Duration> time_limit);

// A number that std::to_string wrote into a cached list.
std::size_t cached_count(const std::string& item);

// Grades an example solution, running only the tests that have no cached result for the same limits and
// checker. With `fresh` it runs all tests and replaces the cached results. A cached result has no output or
// log, and only its first note.
Grade grade_with_cache(const JudgeContext& judge, TestSet& tests, const Source& source, GradeOptions options,
                       bool fresh);

}  // namespace judge

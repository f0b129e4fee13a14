// The result of grading one solution.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "grading/grader.hpp"
#include "records/record_json.hpp"

namespace judge {

// Which time limit a run exceeded.
enum class ExceededClock { cpu, wall };
constexpr std::array<std::string_view, 2> json_names(ExceededClock /*clock*/) { return {"cpu", "wall"}; }

struct TestRecord {
  std::string name;
  std::optional<Verdict> verdict;  // empty if it is withheld
  Duration time{};
  Bytes memory;
  std::optional<ExceededClock> clock;
  std::vector<Diagnostic> notes;
  std::size_t number = 0;  // from 1, in the problem's order; only the tests of a submission have one

  static void fields(auto& self, const auto& field) {
    field("name", self.name);
    field("verdict", self.verdict);
    field("time_ms", self.time);
    field("memory_kib", self.memory);
    field("clock", self.clock, if_set);
    field("notes", self.notes, if_set);
    field("number", self.number, if_set);
  }
};

struct SubtaskRecord {
  std::string name;
  std::optional<Verdict> verdict;  // empty if it is withheld
  Decimal points;
  Decimal max_points;

  static void fields(auto& self, const auto& field) {
    field("name", self.name);
    field("verdict", self.verdict);
    field("points", self.points);
    field("max_points", self.max_points);
  }
};

// All of a result except its verdict, score, time and memory, which have database columns of their own.
// While a submission is being graded, only `tests` is set.
struct ResultDetail {
  std::optional<Duration> time_limit;
  std::optional<Bytes> memory_limit;
  std::optional<Message> compile_log;
  std::vector<TestRecord> tests;
  std::vector<SubtaskRecord> subtasks;
  std::optional<Diagnostic> error;        // the reason for a JE
  std::optional<std::size_t> test_count;  // of the problem, including the tests that were not run
  std::vector<Diagnostic> warnings;       // what other judges would not accept

  static void fields(auto& self, const auto& field) {
    field("time_limit_ms", self.time_limit, if_set);
    field("memory_limit_kib", self.memory_limit, if_set);
    field("compile_log", self.compile_log, if_set);
    field("tests", self.tests);
    field("subtasks", self.subtasks, if_set);
    field("error", self.error, if_set);
    field("test_count", self.test_count, if_set);
    field("warnings", self.warnings, if_set);
  }

  // Null if no test failed.
  [[nodiscard]] const TestRecord* first_failure() const;
};

TestRecord record_of(const std::string& test_name, const JudgedRun& run);
ResultDetail detail_of(const Grade& grade, const Problem& problem);

// The compiler's log, followed by the judge's own reason for a CE if there is one.
Message full_compile_log(const Grade& grade);
// The reason for a JE.
std::optional<Diagnostic> judge_error_in(const Grade& grade);
std::vector<Diagnostic> as_diagnostics(const std::vector<Message>& messages);

}  // namespace judge

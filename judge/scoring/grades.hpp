// Homework grades, as a pure function of submissions, deadlines and overrides. No grade is ever stored.
//
// What a submission earns is one fraction of integers, which is rounded once, to a millionth of a point.
// Every sum is a sum of those, so a total always equals its parts.
#pragma once

#include <map>
#include <optional>

#include "scoring/homework.hpp"

namespace judge {

struct HomeworkAttempt {
  std::int64_t id = 0;
  Millis received_at = 0;
  std::optional<Decimal> score;  // out of 100; empty until it has been judged
};

// The keys are problem ids. Each list is in order of receipt.
using AttemptsByProblem = std::map<std::string, std::vector<HomeworkAttempt>, std::less<>>;

// What applies to one student in one homework.
struct OwnTerms {
  Millis due_at = 0;
  std::map<std::string, Decimal, std::less<>> overrides;  // by problem id, or "" for the whole homework
};

struct ValuedAttempt {
  HomeworkAttempt attempt;
  std::int64_t days_late = 0;  // each started day counts
  Decimal penalty;             // in percent of its score
  Decimal earned;
};

struct ProblemGrade {
  std::vector<ValuedAttempt> attempts;  // those from the opening on
  // The first of those that earn most. Among equals a higher score is preferred, so that a correct program
  // that came too late is the one that is shown.
  std::optional<ValuedAttempt> best;
  std::int64_t pending = 0;
  Decimal earned;
};

struct HomeworkGrade {
  std::vector<ProblemGrade> problems;  // in the homework's order
  Decimal earned;
};

// The last moment at which a submission can earn anything.
Millis closing_time(Millis due_at, const LatePolicy& late);

HomeworkGrade grade_homework(const Homework& homework, const LatePolicy& late, const OwnTerms& own,
                             const AttemptsByProblem& attempts);

}  // namespace judge

#include "scoring/grades.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr Millis day_length = milliseconds_in(std::chrono::days(1));

ValuedAttempt value_of(const HomeworkAttempt& attempt, Decimal points, Millis due_at,
                       const LatePolicy& late) {
  const std::int64_t days = (std::max<Millis>(attempt.received_at - due_at, 0) + day_length - 1) / day_length;
  const Decimal penalty = attempt.received_at > closing_time(due_at, late)
                              ? hundred_percent
                              : Decimal{days * late.per_day.millionths};
  const __int128_t whole = static_cast<__int128_t>(hundred_percent.millionths) * hundred_percent.millionths;
  const __int128_t share = static_cast<__int128_t>(attempt.score.value_or(Decimal()).millionths) *
                           (hundred_percent.millionths - penalty.millionths);
  return {
      attempt, days, penalty, {static_cast<std::int64_t>((share * points.millionths + whole / 2) / whole)}};
}

std::pair<std::int64_t, std::int64_t> merit_of(const ValuedAttempt& valued) {
  return {valued.earned.millionths, valued.attempt.score.value_or(Decimal()).millionths};
}

void add_attempt(ProblemGrade& grade, const ValuedAttempt& valued) {
  grade.attempts.push_back(valued);
  if (!valued.attempt.score) {
    ++grade.pending;
  } else if (!grade.best || merit_of(valued) > merit_of(*grade.best)) {
    grade.best = valued;
    grade.earned = valued.earned;
  }
}

Decimal overridden(Decimal earned, const OwnTerms& own, std::string_view problem) {
  const auto found = own.overrides.find(problem);
  return found == own.overrides.end() ? earned : found->second;
}

}  // namespace

Millis closing_time(Millis due_at, const LatePolicy& late) {
  if (late.per_day.millionths == 0) return due_at + late.at_most;
  const std::int64_t earning_days = (hundred_percent.millionths - 1) / late.per_day.millionths;
  return due_at + std::min(late.at_most, earning_days * day_length);
}

HomeworkGrade grade_homework(const Homework& homework, const LatePolicy& late, const OwnTerms& own,
                             const AttemptsByProblem& attempts) {
  HomeworkGrade result;
  for (const AssignedProblem& problem : homework.problems) {
    ProblemGrade& grade = result.problems.emplace_back();
    if (const auto sent = attempts.find(problem.id); sent != attempts.end()) {
      for (const HomeworkAttempt& attempt : sent->second) {
        if (attempt.received_at >= homework.opens_at)
          add_attempt(grade, value_of(attempt, problem.points, own.due_at, late));
      }
    }
    grade.earned = overridden(grade.earned, own, problem.id);
    result.earned.millionths += grade.earned.millionths;
  }
  result.earned = overridden(result.earned, own, "");
  return result;
}

}  // namespace judge

#include "scoring/grades.hpp"

#include <random>

#include <boost/multiprecision/cpp_int.hpp>
#include <gtest/gtest.h>

namespace judge {
namespace {

constexpr Millis whole_day = 86'400'000;
constexpr Millis class_deadline = 10 * whole_day;
constexpr LatePolicy tenth_a_day{{10 * Decimal::one}, 3 * whole_day};

std::string earned_at(Millis moment, const LatePolicy& late, Decimal score = hundred_percent,
                      Decimal points = hundred_percent) {
  const Homework homework{.opens_at = whole_day, .problems = {{"maze", points}}};
  return to_text(grade_homework(homework, late, {class_deadline}, {{"maze", {{1, moment, score}}}}).earned);
}

TEST(Grades, EachStartedDayCounts) {
  EXPECT_EQ(earned_at(whole_day - 1, tenth_a_day), "0");
  EXPECT_EQ(earned_at(whole_day, tenth_a_day), "100");
  EXPECT_EQ(earned_at(class_deadline, tenth_a_day), "100");
  EXPECT_EQ(earned_at(class_deadline + 1, tenth_a_day), "90");
  EXPECT_EQ(earned_at(class_deadline + whole_day, tenth_a_day), "90");
  EXPECT_EQ(earned_at(class_deadline + whole_day + 1, tenth_a_day), "80");
  EXPECT_EQ(earned_at(class_deadline + 3 * whole_day, tenth_a_day), "70");
  EXPECT_EQ(earned_at(class_deadline + 3 * whole_day + 1, tenth_a_day), "0");
  EXPECT_EQ(earned_at(class_deadline + 1, {}), "0");
}

TEST(Grades, AreExact) {
  EXPECT_EQ(earned_at(class_deadline + 1, tenth_a_day, {35 * Decimal::one}, {30 * Decimal::one}), "9.45");
  EXPECT_EQ(earned_at(class_deadline + 1, tenth_a_day, {33'333'333}, {999'999 * Decimal::one}), "299999.697");
}

TEST(Grades, CloseWhenThePenaltyTakesEverything) {
  EXPECT_EQ(closing_time(0, {{25 * Decimal::one}, 9 * whole_day}), 3 * whole_day);
  EXPECT_EQ(closing_time(0, {{30 * Decimal::one}, 9 * whole_day}), 3 * whole_day);
  EXPECT_EQ(closing_time(0, {hundred_percent, 9 * whole_day}), 0);
  EXPECT_EQ(closing_time(0, {{1}, 9 * whole_day}), 9 * whole_day);
  EXPECT_EQ(closing_time(0, {{}, 5}), 5);
}

TEST(Grades, ShowACorrectProgramThatCameTooLate) {
  const AttemptsByProblem sent{
      {"maze", {{1, 5, Decimal()}, {2, class_deadline + 1, hundred_percent}, {3, class_deadline + 2, {}}}}};
  const ProblemGrade grade = grade_homework({.problems = {{"maze"}}}, {}, {class_deadline}, sent).problems[0];
  EXPECT_EQ(grade.best.value().attempt.id, 2);
  EXPECT_EQ(grade.earned, Decimal());
  EXPECT_EQ(grade.pending, 1);
}

using Fraction = boost::multiprecision::cpp_rational;

// Steps through the late days one at a time, in fractions of any size.
Fraction naive_points(const HomeworkAttempt& attempt, Decimal points, Millis due, const LatePolicy& late) {
  if (!attempt.score || attempt.received_at > due + late.at_most) return 0;
  const Fraction full = Fraction(attempt.score->millionths) / hundred_percent.millionths * points.millionths;
  Fraction left = full;
  for (Millis day = due; day < attempt.received_at; day += whole_day)
    left -= full * late.per_day.millionths / hundred_percent.millionths;
  return left < 0 ? Fraction(0) : left;
}

std::int64_t naive_grade(const Homework& homework, const LatePolicy& late, const OwnTerms& own,
                         const AttemptsByProblem& sent) {
  if (own.overrides.contains("")) return own.overrides.at("").millionths;
  std::int64_t sum = 0;
  for (const auto& [id, points] : homework.problems) {
    Fraction best = 0;
    for (const HomeworkAttempt& attempt : sent.at(id)) {
      if (attempt.received_at >= homework.opens_at)
        best = std::max(best, naive_points(attempt, points, own.due_at, late));
    }
    const Fraction raised = best + Fraction(1, 2);
    const boost::multiprecision::cpp_int rounded = numerator(raised) / denominator(raised);
    sum += own.overrides.contains(id) ? own.overrides.at(id).millionths : rounded.convert_to<std::int64_t>();
  }
  return sum;
}

TEST(Grades, AgreeWithANaiveCalculation) {
  std::mt19937_64 engine(19);
  const auto below = [&](std::int64_t limit) {
    return static_cast<std::int64_t>(engine() % static_cast<std::uint64_t>(limit));
  };
  // Most moments are within a millisecond of the start of a day, where the rules change.
  const auto moment = [&] {
    return below(12) * whole_day + (below(4) == 0 ? below(whole_day) : below(3) - 1);
  };
  const auto percent = [&] {
    return Decimal{below(2) == 0 ? below(21) * 5 * Decimal::one : below(100'000'001)};
  };
  for (int round = 0; round < 3000; ++round) {
    Homework homework{.opens_at = moment() / 4};
    const LatePolicy late{{percent().millionths / (1 + below(4))}, below(3) == 0 ? 0 : moment() + 1};
    OwnTerms own{homework.opens_at + moment() / 2 + 1};
    AttemptsByProblem sent;
    for (const char* id : {"a", "b", "c"}) {
      homework.problems.push_back({id, {percent().millionths * (1 + below(9000))}});
      std::vector<HomeworkAttempt>& attempts = sent[id];
      for (std::int64_t count = below(5); count > 0; --count)
        attempts.push_back({count, own.due_at + moment() - 4 * whole_day,
                            below(8) == 0 ? std::nullopt : std::optional(percent())});
      if (below(6) == 0) own.overrides[below(4) == 0 ? "" : id] = percent();
    }
    const std::int64_t earned = grade_homework(homework, late, own, sent).earned.millionths;
    ASSERT_EQ(earned, naive_grade(homework, late, own, sent)) << "round " << round;
    own.due_at += moment() + 1;
    ASSERT_GE(grade_homework(homework, late, own, sent).earned.millionths, earned) << "round " << round;
  }
}

}  // namespace
}  // namespace judge

#include "service/contests/contest_access.hpp"

#include <gtest/gtest.h>

#include "service/contests/registration.hpp"
#include "service/standings/standings_queries.hpp"
#include "support/fault_codes.hpp"

namespace judge {
namespace {

// The contest runs from 100 to 200, and some team has extra time until 230.
ContestAccess outsider_at(Millis now, EntryRule entry = EntryRule::code) {
  return {{.starts_at = 100,
           .zone = "UTC",
           .rules = {Scoring::icpc, 100, 10},
           .entry = entry,
           .over_at = 230,
           .now = now}};
}

ContestAccess entrant_at(Millis now, const Team& team = {}, EntryRule entry = EntryRule::code) {
  ContestAccess access = outsider_at(now, entry);
  access.team = team;
  return access;
}

ContestAccess organiser_at(Millis now) { return {outsider_at(now).contest, true}; }

TEST(ContestAccess, ProblemsAreForTheAdmittedFromTheStartAndForOrganisersAlways) {
  const std::vector<std::pair<ContestAccess, std::string>> cases{
      {organiser_at(99), ""},
      {entrant_at(99), "contest.not_started"},
      {entrant_at(100), ""},
      {outsider_at(99, EntryRule::open), "contest.not_started"},
      {outsider_at(100, EntryRule::open), ""},
      {outsider_at(100), "contest.needs_code"},
      {outsider_at(999), "contest.needs_code"},
      {outsider_at(100, EntryRule::roster), "contest.not_on_roster"}};
  for (const auto& each : cases) {
    EXPECT_EQ(fault_code_of([&] { each.first.require_problems(); }), each.second);
    EXPECT_EQ(each.first.may_see_problems(), each.second.empty());
  }
}

TEST(ContestAccess, ATeamCompetesFromTheStartUntilItsOwnDeadline) {
  const std::vector<std::tuple<Millis, Millis, bool>> cases{
      {99, 0, false}, {100, 0, true}, {199, 0, true}, {200, 0, false}, {229, 30, true}, {230, 30, false}};
  for (const auto& [now, extra_time, competes] : cases)
    EXPECT_EQ(entrant_at(now, {.extra_time = extra_time}).competing_team().has_value(), competes) << now;
}

TEST(ContestAccess, AVirtualTeamCompetesForOneDurationFromItsOwnStart) {
  for (const Millis now : {599, 600}) {
    ContestAccess access = entrant_at(now, {.id = 1});
    access.virtual_team = Team{.id = 2, .virtual_start = 500};
    EXPECT_EQ(access.is_virtual(), now == 599);
    EXPECT_EQ(access.competing_team().value_or(Team()).id, now == 599 ? 2 : 0);
  }
}

TEST(ContestAccess, SomeoneWhoHasNotEnteredCountsUntilTheEndUnlessTheyAreStaff) {
  const Caller contestant{User{1, "ann", Role::contestant}};
  EXPECT_TRUE(counts_in(contestant, outsider_at(199, EntryRule::open)));
  EXPECT_FALSE(counts_in(contestant, outsider_at(200, EntryRule::open)));
  EXPECT_FALSE(counts_in(Caller{User{2, "sam", Role::setter}}, outsider_at(150, EntryRule::open)));
}

TEST(ContestAccess, AContestantWhoOrganisesItDoesNotCount) {
  EXPECT_FALSE(counts_in(Caller{User{1, "ann", Role::contestant}}, organiser_at(150)));
}

TEST(ContestAccess, OneMayLeaveOnlyBeforeTheStartAndOnlyIfOneJoined) {
  EXPECT_TRUE(entrant_at(99).may_leave());
  EXPECT_FALSE(entrant_at(100).may_leave());
  EXPECT_FALSE(entrant_at(99, {.disqualified = true}).may_leave());
  EXPECT_FALSE(entrant_at(99, {}, EntryRule::roster).may_leave());
  EXPECT_FALSE(outsider_at(99).may_leave());
}

TEST(ContestAccess, TheRevealWaitsForTheLastDeadlineAndOthersAlsoWaitForTheUnfreeze) {
  const auto unfrozen = [](ContestAccess access) {
    access.contest.unfrozen_at = 230;
    return access;
  };
  ContestAccess without_freeze = organiser_at(230);
  without_freeze.contest.rules.freeze = 0;
  ContestAccess in_virtual_run = unfrozen(entrant_at(550));
  in_virtual_run.virtual_team = Team{.virtual_start = 500};
  const std::vector<std::pair<ContestAccess, std::string>> cases{
      {organiser_at(229), "contest.not_over"},
      {organiser_at(230), ""},
      {without_freeze, "contest.no_freeze"},
      {entrant_at(230), "contest.still_frozen"},
      {unfrozen(entrant_at(230)), ""},
      {in_virtual_run, "contest.still_frozen"},
      {unfrozen(outsider_at(230)), "contest.needs_code"}};
  for (const auto& each : cases) {
    EXPECT_EQ(fault_code_of([&] { require_reveal(each.first); }), each.second);
    EXPECT_EQ(may_reveal(each.first), each.second.empty());
  }
}

}  // namespace
}  // namespace judge

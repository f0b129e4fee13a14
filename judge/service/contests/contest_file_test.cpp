#include "service/contests/contest_file.hpp"

#include <gtest/gtest.h>

#include "base/text/text.hpp"
#include "support/fault_codes.hpp"

namespace judge {
namespace {

constexpr Millis creation_time = 1'800'000'000'000;

// `changes` is a JSON object. A new key goes at the end, and null removes a key.
json::object friday(std::string_view changes) {
  json::object keys = parse_json(R"({"format": 1, "id": "friday", "title": "Friday practice",
      "start": "2027-01-08 19:00 +09:00", "duration": "2h", "freeze": "30m", "scoring": "icpc",
      "problems": ["maze-cells", 7576]})")
                          .as_object();
  const json::value changed = parse_json(changes);
  for (const auto& member : changed.as_object()) keys[member.key()] = member.value();
  return keys;
}

// With one key on each line.
ContestPlan plan_from_file(std::string_view changes) {
  std::string text;
  for (const auto& member : friday(changes)) {
    if (!member.value().is_null()) text += std::string(member.key()) + ": " + json_line(member.value());
  }
  Diagnostics faults;
  ContestPlan plan = read_contest_file(parse_yaml(text, "a.yaml"), creation_time, faults);
  faults.throw_if_any();
  return plan;
}

ContestPlan plan_from_fields(std::string_view changes) {
  try {
    Diagnostics faults;
    ContestPlan plan = read_contest_fields({friday(changes)}, creation_time, faults);
    faults.throw_if_any();
    return plan;
  } catch (const BadInput& error) {
    throw with_field_names(error, contest_keys);
  }
}

std::string names_in(const ContestPlan& plan) {
  std::string text;
  for (const PlacedName& problem : plan.problems) text += problem.text + " ";
  for (const auto& [user, team] : plan.roster) text += "[" + team.value_or("") + "]" + user.text;
  return text;
}

TEST(ContestFile, AFileAndFieldsGiveTheSameContest) {
  for (const auto read : {plan_from_file, plan_from_fields}) {
    const ContestPlan plan =
        read(R"({"id": " Friday ", "penalty": 7, "fresh_tests": true, "allow_explanations": "true",
                                      "roster": ["ann", {"Owls": ["bob", "cho"], "Solo": "dan"}]})");
    const Contest& contest = plan.contest;
    EXPECT_EQ(std::tuple(contest.id, contest.title, iso_time(contest.starts_at), contest.zone),
              std::tuple("friday", "Friday practice", "2027-01-08T10:00:00.000Z", "+09:00"));
    EXPECT_EQ(std::tuple(contest.rules.duration, contest.rules.freeze, contest.rules.penalty_minutes),
              std::tuple(120 * one_minute, 30 * one_minute, 7));
    EXPECT_EQ(std::tuple(contest.entry, contest.team_size), std::tuple(EntryRule::roster, 2));
    EXPECT_TRUE(plan.fresh_tests && contest.allow_explanations && !plan.allow_past_start);
    EXPECT_EQ(names_in(plan), "maze-cells 7576 []ann[Owls]bob[Owls]cho[Solo]dan");
  }
}

TEST(ContestFile, TheTeamSizeIsALimitOnlyIfItIsStated) {
  EXPECT_FALSE(plan_from_file(R"({"roster": {"Owls": ["bob", "cho"]}})").contest.has_team_limit);
  EXPECT_TRUE(plan_from_file(R"({"team_size": 1})").contest.has_team_limit);
}

TEST(ContestFile, AnEmptyTextEmptiesTheOrganisersAndChangesNothingElse) {
  Diagnostics faults;
  const ContestChanges changes =
      read_contest_changes({{{"organisers", ""}, {"problems", ""}, {"code", ""}}}, faults);
  faults.throw_if_any();
  EXPECT_TRUE(changes.organisers && changes.organisers->empty());
  EXPECT_FALSE(changes.problems || changes.code);
  EXPECT_FALSE(read_contest_changes({{{"organisers", nullptr}}}, faults).organisers);
  EXPECT_EQ(plan_from_fields(R"({"organisers": "ann, bob"})").organisers.size(), 2U);
}

TEST(ContestFile, AFormHasListsAsTextAndTheZoneApart) {
  const ContestPlan plan = plan_from_fields(R"({"start": "2027-01-08T19:00", "zone": "Asia/Seoul", "code": "",
      "title": "a\u3000#1: \"b\"", "problems": "a, b\u3000c", "roster": "ann\r\n\r\nRed: 1: bob, cho\n"})");
  EXPECT_EQ(iso_time(plan.contest.starts_at), "2027-01-08T10:00:00.000Z");
  EXPECT_EQ(plan.contest.title, "a #1: \"b\"");
  EXPECT_EQ(names_in(plan), "a b c []ann[Red: 1]bob[Red: 1]cho");
}

TEST(ContestFile, TheEntryRuleFollowsFromTheKeys) {
  EXPECT_EQ(plan_from_file("{}").contest.entry, EntryRule::open);
  EXPECT_EQ(plan_from_file(R"({"entry": "Open", "roster": "ann"})").contest.entry, EntryRule::open);
  const Contest given = plan_from_file(R"({"code": "Sesame", "roster": "ann"})").contest;
  EXPECT_EQ(std::tuple(given.entry, given.code), std::tuple(EntryRule::code, "Sesame"));
  EXPECT_NE(plan_from_file(R"({"entry": "code"})").contest.code, "");
}

TEST(ContestFile, FiveHoursAcrossADaylightSavingChangeAreFiveRealHours) {
  const std::vector<std::array<std::string, 5>> cases{
      {"2027-03-14 00:00", "2027-03-14T05:00:00.000Z", "2027-03-14T10:00:00.000Z", "2027-03-14 00:00 -05:00",
       "2027-03-14 06:00 -04:00"},
      {"2027-11-07 00:00", "2027-11-07T04:00:00.000Z", "2027-11-07T09:00:00.000Z", "2027-11-07 00:00 -04:00",
       "2027-11-07 04:00 -05:00"}};
  for (const auto read : {plan_from_file, plan_from_fields}) {
    for (const auto& times : cases) {
      const Contest contest =
          read(R"({"duration": "5h", "start": ")" + times[0] + R"( America/New_York"})").contest;
      EXPECT_EQ((std::array{times[0], iso_time(contest.starts_at), iso_time(contest.ends_at()),
                            local_time(contest.starts_at, contest.zone),
                            local_time(contest.ends_at(), contest.zone)}),
                times);
    }
  }
}

TEST(ContestFile, ABadValueGetsItsLineInAFileAndItsNameInAForm) {
  struct BadKey {
    std::string changes, field;
    ExpectedFault fault;
  };
  const std::vector<BadKey> cases{
      {R"({"problems": []})", "problems", {8, "contest.problem_count", {"100"}}},
      {R"({"problems": ["a", null]})", "problems", {8, "yaml.found_nothing"}},
      {R"({"start": "2027-01-08 19:00"})", "start", {4, "moment.no_zone"}},
      {R"({"start": "2027-01-08 19:00 CST"})", "start", {4, "moment.unknown_zone", {R"("CST")"}}},
      {R"({"start": "2027-02-30 19:00 +09:00"})", "start", {4, "moment.malformed"}},
      {R"({"start": "01/02/2027 19:00 +09:00"})", "start", {4, "moment.malformed"}},
      {R"({"start": "2027-03-14 02:30 America/New_York"})", "start", {4, "moment.skipped"}},
      {R"({"start": "2027-11-07 01:30 America/New_York"})",
       "start",
       {4, "moment.repeated", {"-04:00 for the first", "-05:00 for the second"}}},
      {R"({"freeze": "121m"})", "freeze", {6, "contest.long_freeze", {"121m", "2h"}}},
      {R"({"duration": 2})", "duration", {5, "yaml.found_text", {R"("2")"}}},
      {R"({"duration": null})", "", {1, "yaml.missing_key", {"duration"}}},
      {R"({"id": "../friday"})", "id", {2, "contest.bad_id", {"../friday"}}},
      {R"({"title": ["a"]})", "title", {3, "yaml.found_list"}},
      {R"({"title": "a\nb"})", "title", {3, "yaml.found_text"}},
      {R"({"scoring": "iccp"})", "scoring", {7, "yaml.unknown_value", {"icpc"}}},
      {R"({"scoring": "ioi", "penalty": "20m"})", "penalty", {9, "contest.only_with", {"scoring: icpc"}}},
      {R"({"penalty": "90s"})", "penalty", {9, "yaml.found_text", {"whole minutes"}}},
      {R"({"entry": "open", "code": "x"})", "code", {10, "contest.only_with", {"entry: code"}}},
      {R"({"roster": {"Red": []}})", "roster", {9, "contest.empty_team"}},
      {R"({"roster": [{"Red": "a"}, {"red": "b"}]})", "roster", {9, "contest.listed_twice", {"red"}}},
      {R"({"roster": {"Red": ["a", "b"]}, "team_size": 1})", "team_size", {10, "yaml.found_text"}},
      {R"({"fresh_tests": 1})", "fresh_tests", {9, "yaml.found_text"}}};
  for (const BadKey& each : cases) {
    EXPECT_TRUE(faults_are(diagnostics_from([&] { plan_from_file(each.changes); }), "a.yaml", {each.fault}))
        << each.changes;
    const std::vector<Diagnostic> found = diagnostics_from([&] { plan_from_fields(each.changes); });
    ASSERT_TRUE(faults_are(found, "", {{0, each.fault.code, each.fault.arguments}})) << each.changes;
    EXPECT_TRUE(each.field.empty() || found[0].in(Locale::en).starts_with(each.field + ": ")) << each.changes;
  }
}

TEST(ContestFile, AFileHasAKnownFormatAndOnlyKnownKeys) {
  EXPECT_TRUE(faults_are(diagnostics_from([] { plan_from_file(R"({"frezee": "1h"})"); }), "a.yaml",
                         {{9, "yaml.unknown_key", {R"("freeze")"}}}));
  EXPECT_TRUE(faults_are(diagnostics_from([] { plan_from_file(R"({"format": 2})"); }), "a.yaml",
                         {{1, "yaml.newer_format"}}));
}

TEST(ContestFile, ErrorsInFieldsComeInTheOrderOfTheKeys) {
  const auto read = [] {
    plan_from_fields(R"({"problems": [], "freeze": "3h", "start": "soon", "title": null, "id": "?"})");
  };
  EXPECT_TRUE(faults_are(diagnostics_from(read), "",
                         {{0, "yaml.missing_key", {"title"}},
                          {0, "contest.bad_id"},
                          {0, "moment.malformed"},
                          {0, "contest.long_freeze"},
                          {0, "contest.problem_count"}}));
}

}  // namespace
}  // namespace judge

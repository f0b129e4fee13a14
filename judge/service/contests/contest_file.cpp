#include "service/contests/contest_file.hpp"

#include <algorithm>
#include <set>

#include "base/crypto/secrets.hpp"
#include "base/text/text.hpp"
#include "service/contests/contest_timing.hpp"
#include "store/tables/teams.hpp"

namespace judge {
namespace {

constexpr std::size_t most_contest_problems = 100;
constexpr std::size_t longest_join_code = 64;
constexpr std::int64_t largest_team = 100;

void add_name(const Yaml& node, std::vector<PlacedName>& names, Diagnostics& faults) {
  faults.attempt([&] { names.push_back(name_in(node)); });
}

std::vector<PlacedName> contest_problems_in(const Yaml& list, Diagnostics& faults) {
  if (const std::size_t count = list.one_or_many().size(); count == 0 || count > most_contest_problems)
    list.fail(message("contest.problem_count", most_contest_problems));
  return names_in_list(list, faults);
}

// A roster is a list of names and of `team: [names]`, or one map of teams. The team size grows to fit it.
void read_roster_entries(const Yaml& roster, ContestPlan& plan, Diagnostics& faults) {
  const auto add_team = [&](const std::optional<std::string>& team, const std::vector<Yaml>& members) {
    std::vector<PlacedName> users;
    for (const Yaml& member : members) add_name(member, users, faults);
    for (const PlacedName& user : users) plan.roster.push_back({user, team});
    plan.contest.team_size = std::max(plan.contest.team_size, std::ssize(members));
  };
  std::set<std::string> seen;
  for (const Yaml& item : roster.one_or_many()) {
    if (!item.is_map()) {
      add_team({}, {item});
      continue;
    }
    for (const auto& [team, members] : item.entries()) {
      const std::string name = one_line_in(team, longest_team_name);
      if (members.one_or_many().empty()) members.fail(message("contest.empty_team"));
      if (!seen.insert(lower_case(name)).second)
        faults.add(team.where(), message("contest.listed_twice", name));
      add_team(name, members.one_or_many());
    }
  }
}

void read_timing(const Yaml& file, Millis now, Contest& contest, Diagnostics& faults) {
  faults.attempt([&] {
    const ZonedTime start = parse_start(file.at("start").text(), now, file.at("start").where());
    contest.starts_at = start.moment;
    contest.zone = start.zone;
  });
  const bool has_duration = faults.attempt([&] {
    contest.rules.duration =
        milliseconds_in(file.at("duration").duration(std::chrono::seconds(1), longest_contest));
  });
  faults.attempt([&] {
    const Yaml* freeze = file.find("freeze");
    if (freeze == nullptr || freeze->text() == "0") return;
    contest.rules.freeze = milliseconds_in(freeze->duration({}, longest_contest));
    if (has_duration && contest.rules.freeze > contest.rules.duration)
      freeze->fail(message("contest.long_freeze", freeze->text(), file.at("duration").text()));
  });
}

void read_entry(const Yaml& file, ContestPlan& plan, Diagnostics& faults) {
  Contest& contest = plan.contest;
  const Yaml* code = file.find("code");
  const Yaml* roster = file.find("roster");
  contest.entry = code != nullptr ? EntryRule::code : roster != nullptr ? EntryRule::roster : EntryRule::open;
  if (const Yaml* entry = file.find("entry"))
    contest.entry = choice_among<EntryRule>(*entry, entry_rule_names);
  if (code != nullptr && contest.entry != EntryRule::code)
    code->fail(message("contest.only_with", "entry: code"));
  if (contest.entry == EntryRule::code)
    contest.code = code != nullptr ? one_line_in(*code, longest_join_code) : random_code();
  if (roster != nullptr) read_roster_entries(*roster, plan, faults);
  if (const Yaml* size = file.find("team_size")) {
    contest.team_size = size->integer(contest.team_size, largest_team);
    contest.has_team_limit = true;
  }
}

ContestPlan read_plan(const Yaml& file, Millis now, Diagnostics& faults) {
  ContestPlan plan;
  Contest& contest = plan.contest;
  faults.attempt([&] { file.allow_keys(contest_keys); });
  faults.attempt([&] {
    contest.id = id_in(file.at("id"));
    plan.id_place = file.at("id").where();
  });
  faults.attempt([&] { contest.title = one_line_in(file.at("title"), longest_title); });
  read_timing(file, now, contest, faults);
  faults.attempt([&] {
    if (const Yaml* scoring = file.find("scoring"))
      contest.rules.scoring = choice_among<Scoring>(*scoring, scoring_names);
    const Yaml* penalty = file.find("penalty");
    if (penalty == nullptr) return;
    if (contest.rules.scoring != Scoring::icpc) penalty->fail(message("contest.only_with", "scoring: icpc"));
    const std::optional<std::int64_t> minutes = penalty_minutes_in(penalty->text());
    if (!minutes)
      penalty->fail(message("yaml.found_text", message("contest.a_penalty"), abbreviated(penalty->text())));
    contest.rules.penalty_minutes = *minutes;
  });
  faults.attempt([&] { plan.problems = contest_problems_in(file.at("problems"), faults); });
  faults.attempt([&] {
    if (const Yaml* organisers = file.find("organisers"))
      plan.organisers = names_in_list(*organisers, faults);
  });
  faults.attempt([&] { read_entry(file, plan, faults); });
  for (const auto& flag : {std::pair{"allow_explanations", &contest.allow_explanations},
                           {"fresh_tests", &plan.fresh_tests},
                           {"allow_past_start", &plan.allow_past_start}}) {
    faults.attempt([&] {
      if (const Yaml* value = file.find(flag.first)) *flag.second = value->boolean();
    });
  }
  if (const Yaml* start = file.find("start")) plan.start_place = start->where();
  return plan;
}

// A form sends a roster as text. Each line has user names, optionally after "team:".
json::value roster_in_text(const std::string& text) {
  json::array roster;
  for (const std::string_view line : split_lines(text)) {
    const std::size_t colon = line.rfind(':');
    const json::array names = json_texts(split_names(line.substr(colon + 1)));
    if (colon == std::string_view::npos) {
      roster.insert(roster.end(), names.begin(), names.end());
    } else {
      roster.emplace_back(json::object()).as_object()[trimmed(line.substr(0, colon))] = names;
    }
  }
  return roster;
}

// A form and a command send a list as text. An empty text counts as not given, except that it empties the
// list of organisers.
Yaml contest_node_of(const Fields& fields) {
  json::object given;
  for (const std::string_view key : split_words(contest_keys)) {
    const json::value* sent = fields.values.if_contains(key);
    const bool may_be_empty = key == "organisers" && sent != nullptr && sent->is_string();
    if (!fields.has(key) && !may_be_empty) continue;
    json::value value = *sent;
    if (key == "start") value = start_text(fields);
    if (is_among(key, "problems organisers") && value.is_string())
      value = json_texts(split_names(fields.bytes(key)));
    if (key == "roster" && value.is_string()) value = roster_in_text(fields.bytes(key));
    given[key] = std::move(value);
  }
  return node_of_fields(given);
}

}  // namespace

ContestPlan read_contest_file(const Yaml& file, Millis now, Diagnostics& faults) {
  file.require_format(1);
  return read_plan(file, now, faults);
}

ContestPlan read_contest_fields(const Fields& fields, Millis now, Diagnostics& faults) {
  return read_plan(contest_node_of(fields), now, faults);
}

ContestChanges read_contest_changes(const Fields& fields, Diagnostics& faults) {
  const Yaml given = contest_node_of(fields);
  const auto read = [&](std::string_view key, auto& member, const auto& value_in) {
    if (const Yaml* node = given.find(key)) faults.attempt([&] { member = value_in(*node); });
  };
  ContestChanges changes;
  read("scoring", changes.scoring,
       [](const Yaml& node) { return choice_among<Scoring>(node, scoring_names); });
  read("entry", changes.entry,
       [](const Yaml& node) { return choice_among<EntryRule>(node, entry_rule_names); });
  read("code", changes.code, [](const Yaml& node) { return one_line_in(node, longest_join_code); });
  read("team_size", changes.team_size, [](const Yaml& node) { return node.integer(1, largest_team); });
  read("fresh_tests", changes.fresh_tests, [](const Yaml& node) { return node.boolean(); });
  read("problems", changes.problems, [&](const Yaml& node) { return contest_problems_in(node, faults); });
  read("organisers", changes.organisers, [&](const Yaml& node) { return names_in_list(node, faults); });
  return changes;
}

}  // namespace judge

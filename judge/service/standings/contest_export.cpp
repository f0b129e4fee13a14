#include "service/standings/contest_export.hpp"

#include <set>

#include "base/formats/csv.hpp"
#include "base/text/text.hpp"
#include "scoring/feed_writer.hpp"
#include "scoring/standings_record.hpp"
#include "service/contests/registration.hpp"
#include "service/standings/standings_queries.hpp"
#include "store/tables/submissions.hpp"

namespace judge {
namespace {

// A file or folder name that is valid on every operating system.
std::string path_part(std::string_view name) {
  std::string part(utf8_prefix(name, 100));
  std::ranges::replace_if(
      part, [](char c) { return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos; }, '_');
  return part.empty() || part.ends_with('.') || part.ends_with(' ') ? part + "_" : part;
}

// Each source is at TEAM/LABEL/ID-VERDICT-FILE, and submissions.csv lists them all.
std::string sources_zip(Connection& db, const Contest& contest) {
  std::vector<NamedFile> files;
  std::string index = std::string(csv_byte_order_mark) +
                      csv_row({"submission", "team_id", "team", "user", "label", "problem", "language",
                               "received_at", "verdict", "score", "counts", "path", "full_name"});
  std::map<Id, Team> entered;
  for (const Team& team : teams::list(db, contest.id)) entered[team.id] = team;
  std::vector<StoredSubmission> all = submissions::list(db, {.contest = contest.id, .most = INT64_MAX});
  std::ranges::reverse(all);
  for (const StoredSubmission& each : all) {
    const auto found = entered.find(each.team.value_or(0));
    if (found == entered.end()) continue;
    const Team& team = found->second;
    const std::string label = label_at(static_cast<std::size_t>(each.place));
    const std::string verdict = each.result.id == 0 ? "pending" : each.result.verdict;
    const std::string id = std::to_string(each.id);
    const std::string path = join({path_part(std::to_string(team.id) + "-" + team.name), label,
                                   path_part(join({id, verdict, each.filename}, "-"))},
                                  "/");

    index += csv_row({id, std::to_string(team.id), team.name, each.user_name, label, each.problem,
                      each.language, iso_time(each.received_at), verdict, to_text(each.result.score),
                      each.counts ? "true" : "false", path, submissions::context_of(db, each.id).full_name});
    files.push_back({path, submissions::source_of(db, each.id)});
  }
  files.push_back({"submissions.csv", std::move(index)});
  return write_zip(files);
}

TeamColumns member_columns(const std::vector<Team>& entered) {
  TeamColumns columns{{"logins", "members"}};
  for (const Team& team : entered) {
    std::vector<std::string> names = team.full_names;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (names[i].empty()) names[i] = team.members[i];
    }
    columns.cells[std::to_string(team.id)] = {join(team.members, "; "), join(names, "; ")};
  }
  return columns;
}

json::object with_members(json::object standings, const std::vector<Team>& entered) {
  std::map<std::string, json::array> people;
  for (const Team& team : entered) people[std::to_string(team.id)] = people_json(team);
  for (json::value& row : standings.at("rows").as_array())
    row.as_object()["members"] = people[std::string(row.at("team_id").as_string())];
  return standings;
}

// The public standings have no logins, which are often student numbers.
std::string standings_file(Site& site, const Caller& caller, const ContestAccess& access, bool is_csv,
                           bool is_public) {
  const Fields view{{{"contest", access.contest.id}, {"public", is_public}}};
  const std::vector<Team> entered = site.database->read(teams::list, access.contest.id);
  if (is_csv)
    return csv_of(view_for(site, access, view)->standings,
                  is_public ? TeamColumns() : member_columns(entered));
  const json::object standings = show_standings(site, caller, view);
  return json_line(is_public ? standings : with_members(standings, entered));
}

std::string event_feed(Site& site, const ContestSnapshot& snapshot, Locale locale) {
  require_final(snapshot);
  const Contest& contest = snapshot.contest;
  const ContestLog& log = snapshot.jury_view->log;
  FeedDetails details{contest.id, contest.title, contest.starts_at, contest.unfrozen_at};
  for (const ContestProblem& each : snapshot.problems) {
    const std::shared_ptr<const LoadedProblem> loaded = site.problem_cache.open(each.problem_version);
    const Problem& problem = loaded->problem;
    const ProblemLimits& limits = problem.spec.limits;
    const Settings& most = site.settings();
    details.problems.push_back({problem.spec.title.in(locale), problem.plan.size(),
                                milliseconds_in(limits.time), limits.memory,
                                std::min(limits.output.value_or(most.output_size), most.output_size),
                                std::min(limits.source.value_or(most.source_size), most.source_size)});
  }
  for (const Language& language : site.config.languages.all())
    details.languages.push_back({language.id, language.name, language.extensions});
  for (std::size_t i = 0; i < log.submissions.size(); ++i) {
    const LoggedSubmission& each = snapshot.submissions[i];
    details.submissions.push_back({each.id, each.language, each.verdict, each.judged_at, each.time_ms});
    if (std::ranges::count(details.languages, each.language, &FeedDetails::Language::id) == 0)
      details.languages.push_back({each.language, each.language, {}});
  }
  return write_feed(log, details);
}

// A CLICS contest package: the feed, and the files that it names.
std::string contest_package(Site& site, const ContestSnapshot& snapshot, Locale locale) {
  std::vector<NamedFile> files{
      {std::string(export_format_named("clics").filename), event_feed(site, snapshot, locale)}};
  const ContestLog& log = snapshot.jury_view->log;
  site.database->read([&](Connection& db) {
    for (std::size_t i = 0; i < log.submissions.size(); ++i) {
      if (!log.counts(log.submissions[i])) continue;
      const Id id = snapshot.submissions[i].id;
      const NamedFile source{path_part(submissions::with_id(db, id).value().filename),
                             submissions::source_of(db, id)};
      files.push_back({feed_archive_path(id), write_zip({source})});
    }
  });
  return write_zip(files);
}

}  // namespace

const ExportFormat& export_format_named(const std::string& name) {
  std::vector<std::string> names;
  for (const ExportFormat& format : export_formats) {
    if (format.name == lower_case(name) || format.filename.ends_with("." + lower_case(name))) return format;
    names.emplace_back(format.name);
  }
  throw BadInput(message("usage.bad_value", "format", join(names, ", "), abbreviated(name)));
}

std::string export_contest(Site& site, const Caller& caller, const Fields& fields) {
  const ContestAccess access = organiser_access(site, caller, fields);
  const std::string_view format = export_format_named(fields.line("format")).name;
  if (format == "sources" || format == "package") sources_access(site, caller, fields);
  if (format == "sources") return site.database->read(sources_zip, access.contest);
  if (format == "json" || format == "csv")
    return standings_file(site, caller, access, format == "csv", fields.flag("public"));
  access.require_over();
  return (format == "clics" ? event_feed : contest_package)(site, *site.standings_cache.of(access.contest),
                                                            caller.locale);
}

}  // namespace judge

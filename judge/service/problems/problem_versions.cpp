#include "service/problems/problem_versions.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/files/zip.hpp"
#include "service/problems/problem_queries.hpp"

namespace judge {
namespace {

ProblemVersion version_in_request(Site& site, const Caller& caller, const Fields& fields) {
  ProblemVersion newest = managed_version(site, caller, fields);
  if (!fields.has("version")) return newest;
  return site.database->read(problems::numbered, newest.id, fields.integer("version", 1, newest.version))
      .value();
}

// At startup, a version that is marked as bundled is replaced by the installed one. So a restored older
// version must not have that mark.
bool is_last_bundled(const ProblemVersion& problem, const std::vector<ProblemVersion>& versions) {
  return problem.bundled &&
         std::ranges::find_if(versions, &ProblemVersion::bundled)->digest == problem.digest;
}

}  // namespace

json::object list_versions(Site& site, const Caller& caller, const Fields& fields) {
  const ProblemVersion newest = managed_version(site, caller, fields);
  json::array records;
  for (const ProblemVersion& problem : site.database->read(problems::versions_of, newest.id)) {
    records.emplace_back(
        json::object{{"version", problem.version},
                     {"published_at", iso_time(problem.published_at)},
                     {"publisher", problem.publisher ? json::value(problem.publisher_name) : json::value()},
                     {"bundled", problem.bundled},
                     {"current", records.empty()}});
  }
  return {{"problem", newest.id}, {"versions", std::move(records)}};
}

json::object restore_version(Site& site, const Caller& caller, const Fields& fields) {
  const ProblemVersion wanted = version_in_request(site, caller, fields);
  const std::vector<std::string> aliases = site.problem_cache.open(wanted)->problem.spec.aliases;
  return site.database->write([&](Connection& db) {
    const std::vector<ProblemVersion> versions = problems::versions_of(db, wanted.id);
    const ProblemVersion& newest = versions.front();
    const bool changed = newest.digest != wanted.digest || newest.plan_version != wanted.plan_version;
    if (changed) {
      if (const auto taken = names_taken(site, db, wanted.id, aliases); !taken.empty())
        throw conflict(message("publish.name_taken", taken[0]));
      ProblemVersion copy = wanted;
      copy.bundled = is_last_bundled(wanted, versions);
      copy.publisher = caller.id();
      copy.embargo_until = newest.embargo_until;
      problems::add_version(db, copy, problems::files_of(db, wanted.version_id),
                            problems::tests_of(db, wanted.version_id));
      spdlog::info("problem={} version {} restored by user={}", wanted.id, wanted.version, caller.user->id);
    }
    return json::object{{"problem", wanted.id},
                        {"restored", wanted.version},
                        {"version", newest.version + (changed ? 1 : 0)},
                        {"changed", changed}};
  });
}

NamedFile files_of_problem(Site& site, const Caller& caller, const Fields& fields) {
  const ProblemVersion problem = version_in_request(site, caller, fields);
  return {problem.id + (fields.has("version") ? "-" + std::to_string(problem.version) : "") + ".zip",
          write_zip(site.database->read(problems::files_of, problem.version_id))};
}

std::vector<std::string> names_taken(Site& site, Connection& db, const std::string& id,
                                     const std::vector<std::string>& aliases) {
  std::vector<std::string> taken;
  for (const ProblemVersion& other : problems::list(db)) {
    if (other.id == id) continue;
    std::vector<std::string> theirs;
    try {
      theirs = site.problem_cache.open_spec(other, &db)->problem.spec.aliases;
    } catch (const JudgeFailure& failure) {
      if (is_transient_failure(failure)) throw;
    }
    if (std::ranges::count(theirs, id) > 0) taken.push_back(id);
    for (const std::string& alias : aliases) {
      if (alias == other.id || std::ranges::count(theirs, alias) > 0) taken.push_back(alias);
    }
  }
  return taken;
}

}  // namespace judge

// Contests, and the problems that they pin.
#pragma once

#include <set>

#include "scoring/log.hpp"
#include "store/tables/problems.hpp"

namespace judge {

enum class EntryRule { open, code, roster };
constexpr std::array<std::string_view, 3> entry_rule_names{"open", "code", "roster"};
inline std::string_view name_of(EntryRule rule) {
  return entry_rule_names.at(static_cast<std::size_t>(rule));
}

struct Contest {
  std::string id;
  std::string title;
  std::optional<Id> organiser;
  Millis starts_at = 0;
  std::string zone;  // in which its times are shown
  ContestRules rules;
  EntryRule entry = EntryRule::open;
  std::string code;
  std::int64_t team_size = 1;
  bool allow_explanations = false;
  std::optional<Millis> unfrozen_at;
  bool has_team_limit = false;  // if not, `team_size` grows to fit the teams that organisers enter
  // The store sets the remaining members.
  Millis created_at = 0;
  std::int64_t revision = 0;  // increases with every change that affects the standings
  Millis over_at = 0;         // the latest deadline of any team, with its extra time
  Millis now = 0;             // when this was read

  [[nodiscard]] Millis ends_at() const { return starts_at + rules.duration; }
  [[nodiscard]] bool has_started() const { return now >= starts_at; }
  [[nodiscard]] bool is_over() const { return now >= over_at; }
  [[nodiscard]] bool is_frozen() const { return rules.freezes(now - starts_at) && !unfrozen_at; }
};

// A team's submission, with its result if that is on the pinned version.
struct LoggedSubmission {
  Id id = 0;
  Id team = 0;
  std::string problem;
  std::string language;
  Millis received_at = 0;
  Id result = 0;
  std::string verdict;
  Millis judged_at = 0;
  Millis time_ms = 0;
  std::string points;
};

namespace contests {

// For use in `write_concurrent`. Blocks every other writer that enters the contest or submits to it.
void lock(Connection& db, const std::string& id);

// The id must not be taken. Each problem keeps its `test_seed`, whichever version is pinned later.
void add(Connection& db, const Contest& contest, const std::vector<ProblemVersion>& problems);
std::optional<Contest> with_id(Connection& db, std::string_view id);
// The latest to start first.
std::vector<Contest> list(Connection& db, std::int64_t most);
void update(Connection& db, const Contest& contest);
void bump_revision(Connection& db, std::string_view id);
// The contest's submissions remain, as practice submissions.
void remove(Connection& db, std::string_view id);

// In the order of their labels.
std::vector<ProblemVersion> problems_of(Connection& db, std::string_view id);
// A problem that the contest has already keeps its version and its seed. Submissions to one that is removed
// become practice submissions.
void set_problems(Connection& db, std::string_view id, const std::vector<ProblemVersion>& problems);
void set_test_seed(Connection& db, std::string_view id, const ProblemVersion& problem);
// Returns the contest's submissions to that problem.
std::vector<Id> pin(Connection& db, std::string_view id, const ProblemVersion& problem);

// The submissions of the ranked teams, or of one virtual team, in order of receipt.
std::vector<LoggedSubmission> log_of(Connection& db, std::string_view id,
                                     std::optional<Id> virtual_team = {});

std::vector<Contest> with_problem(Connection& db, std::string_view problem);
// The contests that the user has entered and that are not over.
std::vector<Contest> entered_by(Connection& db, Id user);
// The running contests that have this problem, including the user's virtual contests.
std::vector<Contest> running_with(Connection& db, std::string_view problem, std::optional<Id> user);
// The problems whose explanations the user may not see because of a contest. That contest is running, or has
// not started and the problem is hidden. A contest withholds nothing from its own organisers. If `problem` is
// given, only that one is checked.
std::set<std::string> withheld_problems(Connection& db, std::optional<Id> user,
                                        std::optional<std::string_view> problem = {});
// Whether there is such a contest for the problem, even one that allows explanations.
bool has_in_use(Connection& db, std::optional<Id> user, std::string_view problem);
bool has_own_tests(Connection& db, std::string_view id);

// The problems of the running contests that the user has entered, without virtual runs.
std::vector<std::string> competed_problems(Connection& db, Id user);
// The same as a query. `user` is the parameter that holds their id.
std::string competed_problems_sql(std::string_view user);

// An SQL expression for the `over_at` of the contest c.
const std::string& last_deadline_sql();

}  // namespace contests
}  // namespace judge

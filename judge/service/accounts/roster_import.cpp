#include "service/accounts/roster_import.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto/secrets.hpp"
#include "base/parallel.hpp"
#include "base/text/text.hpp"
#include "service/accounts/accounts.hpp"
#include "service/accounts/password_check.hpp"
#include "service/accounts/roster_file.hpp"
#include "service/accounts/user_admin.hpp"
#include "service/contests/registration.hpp"
#include "service/courses/student_admin.hpp"
#include "service/submissions/source_upload.hpp"

namespace judge {
namespace {

std::optional<Contest> contest_to_enter(Connection& db, const Caller& caller, const Fields& fields) {
  if (!fields.has("contest")) return std::nullopt;
  const ContestAccess access = organiser_access(db, caller, fields);
  access.require_not_over();
  return access.contest;
}

std::optional<Course> course_to_enrol_in(Connection& db, const Caller& caller, const Fields& fields) {
  if (!fields.has("course")) return std::nullopt;
  return course_access(db, caller, fields, CourseRole::teacher).course;
}

// A teacher who is not an admin may enrol people in their course, and may replace no password.
Role least_role_to_import(const Fields& fields) {
  return fields.has("course") && !fields.has("contest") && !fields.has("reissue") ? Role::setter
                                                                                  : Role::admin;
}

// What to do with a row whose login already has an account.
enum class IfExisting { refuse, keep, reissue_unused, reissue_all };

IfExisting if_existing_in(const Fields& fields) {
  const std::optional<std::string> reissue = fields.maybe_line("reissue");
  if (reissue == "unused") return IfExisting::reissue_unused;
  if (reissue == "all") return IfExisting::reissue_all;
  if (reissue) throw BadInput(message("field.bad", "reissue", message("text.or", "unused", "all")));
  return fields.flag("keep_existing") || fields.has("course") ? IfExisting::keep : IfExisting::refuse;
}

// The caller's own password is never replaced, because the caller may need their tokens to finish the import.
bool is_reissued(Connection& db, const Caller& caller, const User& user, IfExisting choice) {
  if (caller.id() == user.id) return false;
  return choice == IfExisting::reissue_all ||
         (choice == IfExisting::reissue_unused && users::password(db, user.id).is_unused_from_roster);
}

struct ImportedUser {
  RosterRow row;
  bool has_account = false;
  std::string password;  // "" if the account keeps the one that it has
  users::Password stored;
};

std::vector<ImportedUser> plan_imports(Connection& db, const Caller& caller, const Roster& roster,
                                       IfExisting choice, Diagnostics& faults) {
  std::vector<ImportedUser> imports;
  for (const RosterRow& row : roster.rows) {
    const std::optional<User> user = users::named(db, row.name);
    if (user && choice == IfExisting::refuse) faults.add(row.where, message("roster.taken", row.name));
    imports.push_back({row, user.has_value()});
    if (!user || is_reissued(db, caller, *user, choice))
      imports.back().password = row.password.empty() ? random_password() : row.password;
  }
  return imports;
}

// Anyone but an admin may make only those accounts that their owners could have registered.
void check_new_accounts(const Site& site, const Caller& caller, const std::vector<ImportedUser>& imports,
                        Diagnostics& faults) {
  if (caller.is(Role::admin)) return;
  const bool is_open = site.settings().server.registration == Registration::open;
  for (const ImportedUser& imported : imports) {
    if (!imported.has_account && (!is_open || imported.row.role != Role::contestant))
      faults.add(imported.row.where, message("roster.needs_admin", imported.row.name));
  }
}

// Only the reply has the passwords, so no account is created if the client has disconnected.
void require_client_connected(const Caller& caller) {
  if (caller.has_disconnected && caller.has_disconnected()) throw conflict(message("roster.abandoned"));
}

void hash_passwords(const Caller& caller, std::vector<ImportedUser>& imports) {
  parallel_for(imports.size(), 2, [&](std::size_t i) {
    require_client_connected(caller);
    ImportedUser& imported = imports[i];
    if (imported.password.empty()) return;
    imported.stored = stored_password(imported.password, imported.row.password.empty());
    imported.stored.is_unused_from_roster = true;
  });
}

User account_for(Connection& db, const Caller& caller, ImportedUser& imported, IfExisting choice) {
  const RosterRow& row = imported.row;
  const std::optional<User> user =
      imported.has_account ? users::named(db, row.name)
                           : users::add(db, row.name, row.role, imported.stored.hash, row.full_name);
  if (!user) throw BadInput(row.where, message("account.taken", row.name));
  // The user may have logged in while the passwords were being hashed.
  if (imported.has_account && !is_reissued(db, caller, *user, choice)) imported.password.clear();
  if (!imported.has_account) users::set_password(db, user->id, imported.stored);
  if (imported.has_account && !imported.password.empty())
    replace_password(db, caller, *user, imported.stored);
  return *user;
}

json::object imported_user_json(const ImportedUser& imported, const User& user, bool is_entered) {
  return {{"name", user.name},
          {"full_name", user.full_name},
          {"role", name_of(user.role)},
          {"team", is_entered ? json_or_null(imported.row.team) : json::value()},
          {"password", imported.password.empty() ? json::value() : json::value(imported.password)}};
}

std::vector<Message> notices_on_roster(const Roster& roster, const Fields& fields) {
  if (fields.has("course")) return roster.notices;
  std::vector<Message> notices = roster.notices;
  if (!roster.other_headings.empty())
    notices.insert(notices.begin(),
                   message("roster.unused", abbreviated(join(roster.other_headings, ", "), 200)));
  if (!fields.has("contest") &&
      std::ranges::any_of(roster.rows, [](const RosterRow& row) { return row.team.has_value(); }))
    notices.push_back(message("roster.teams_unused"));
  return notices;
}

// Someone else may have registered a student's number as their login.
void enrol_row(Connection& db, const Caller& caller, const Course& course, const ImportedUser& imported,
               const User& user, std::vector<Message>& notices) {
  const RosterRow& row = imported.row;
  const bool is_new = students::list(db, course.id, user.id).empty();
  if (row.role != Role::contestant || !enrol_student(db, caller, course, user, row.full_name, row.details)) {
    notices.push_back(message("course.is_staff", user.name));
  } else if (is_new && imported.has_account && !row.full_name.empty() && user.full_name != row.full_name) {
    notices.push_back(message("roster.other_name", user.name, row.full_name));
  }
}

}  // namespace

json::object import_roster(Site& site, const Caller& caller, const Fields& fields) {
  caller.require(least_role_to_import(fields));
  const std::string bytes = fields.file("file");
  const std::string filename = fields.maybe_line("filename", 4096).value_or("roster.csv");
  refuse_over(site.settings().yaml.size, "yaml_size", bytes.size(), filename);
  const IfExisting choice = if_existing_in(fields);
  Diagnostics faults;
  const Roster roster = read_roster(bytes, filename, faults);
  std::vector<ImportedUser> imports = site.database->read([&](Connection& db) {
    contest_to_enter(db, caller, fields);
    course_to_enrol_in(db, caller, fields);
    return plan_imports(db, caller, roster, choice, faults);
  });
  check_new_accounts(site, caller, imports, faults);
  faults.throw_if_any();
  hash_passwords(caller, imports);

  std::vector<Message> notices = notices_on_roster(roster, fields);
  return site.database->write([&](Connection& db) {
    require_still_logged_in(db, caller, least_role_to_import(fields));
    const std::optional<Course> course = course_to_enrol_in(db, caller, fields);
    const std::optional<Contest> contest = contest_to_enter(db, caller, fields);
    json::array records;
    std::vector<Entrant> entrants;
    for (ImportedUser& imported : imports) {
      const User user = account_for(db, caller, imported, choice);
      const bool is_entered =
          contest && user.role == Role::contestant && !is_co_organiser(db, contest->id, user.id);
      if (is_entered) entrants.push_back({imported.row.where, user, imported.row.team});
      if (course) enrol_row(db, caller, *course, imported, user, notices);
      records.emplace_back(imported_user_json(imported, user, is_entered));
    }
    if (contest) std::ranges::move(enrol_all(db, *contest, entrants), std::back_inserter(notices));
    require_client_connected(caller);
    spdlog::info("{} users imported by user={}", records.size(), caller.user->id);
    return json::object{{"users", std::move(records)},
                        {"contest", contest ? json::value(contest->id) : json::value()},
                        {"contest_title", contest ? json::value(contest->title) : json::value()},
                        {"course", course ? json::value(course->id) : json::value()},
                        {"course_title", course ? json::value(course->title) : json::value()},
                        {"notices", json_of(notices, caller.locale)}};
  });
}

}  // namespace judge

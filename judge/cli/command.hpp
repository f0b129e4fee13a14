// What a command declares about itself. The parser, the help, the man page and completion all come from this.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"

namespace judge {

class Context;

enum class ExitStatus { ok = 0, not_accepted = 1, bad_input = 2, judge_failed = 3 };

struct Argument {
  enum class Kind {
    flag,
    option,           // takes a value
    required_option,  // takes a value
    one,              // positional
    at_most_one,      // positional
    one_or_more,      // positional
    any_number,       // positional
  };
  std::string name;  // "--input" or "PROBLEM"
  Kind kind = Kind::flag;
  Message help;
  std::string value_name;  // of an option: "DIR", or all the choices, as in "en|ko"
  std::string letter;      // a short name, as in "-j"
};

// The arguments are kept as text, because CLI11 would read "010" as 8.
struct Arguments {
  std::map<std::string, std::vector<std::string>> given;

  [[nodiscard]] bool has(const std::string& name) const { return given.contains(name); }
  [[nodiscard]] const std::string& one(const std::string& name) const { return given.at(name).back(); }
  [[nodiscard]] std::optional<std::string> maybe(const std::string& name) const {
    return has(name) ? std::optional(one(name)) : std::nullopt;
  }
  [[nodiscard]] std::vector<std::string> all(const std::string& name) const {
    return has(name) ? given.at(name) : std::vector<std::string>();
  }
  // Throws BadInput if `option` was given with any of the `others`.
  void refuse_together(const std::string& option, std::initializer_list<const char*> others) const;
};

struct CliCommand {
  std::string group;  // "problem", or empty
  std::string name;
  Message summary;
  std::vector<Argument> arguments;
  std::function<ExitStatus(Context&, const Arguments&)> run;
};

// The options that every command takes.
std::vector<Argument> shared_options();

bool is_positional(const Argument& argument);
bool is_required(const Argument& argument);
std::string spelling_of(const Argument& argument);  // "--out DIR"
std::string full_name(const CliCommand& command);   // "problem tests"
std::string usage_of(const CliCommand& command);    // "gridjudge problem tests PROBLEM --out DIR"

inline Argument problem_argument() { return {"PROBLEM", Argument::Kind::one, message("help.problem")}; }
inline Argument language_option() {
  return {"--language", Argument::Kind::option, message("help.language"), "ID"};
}

inline Argument published_problem_argument() {
  return {"PROBLEM", Argument::Kind::one, message("help.published_problem")};
}
inline Argument data_option() { return {"--data", Argument::Kind::option, message("help.data"), "DIR"}; }
inline Argument database_option() {
  return {"--database", Argument::Kind::option, message("help.database"), "URL"};
}
inline Argument server_option() {
  return {"--server", Argument::Kind::option, message("help.server"), "URL"};
}

inline Argument workers_option() {
  return {"--workers", Argument::Kind::option, message("help.workers"), "N"};
}
inline Argument contest_argument() { return {"ID", Argument::Kind::one, message("help.contest")}; }
inline Argument course_argument() { return {"ID", Argument::Kind::one, message("help.course")}; }
inline Argument homework_argument() { return {"HOMEWORK", Argument::Kind::one, message("help.homework")}; }
inline Argument search_option() {
  return {"--search", Argument::Kind::option, message("help.search_people"), "TEXT"};
}
inline Argument public_option() { return {"--public", Argument::Kind::flag, message("help.public")}; }

// Every command, in the order of the help.
std::vector<CliCommand> all_commands();

// Each command is defined in the subfolder for its subject, and listed in `all_commands`.
CliCommand grade_command();
CliCommand run_command();
CliCommand explain_command();
CliCommand init_command();
CliCommand problem_new_command();
CliCommand problem_list_command();
CliCommand problem_show_command();
CliCommand problem_tests_command();
CliCommand problem_validate_command();
CliCommand problem_answer_command();
CliCommand problem_starter_command();
CliCommand problem_verify_command();
CliCommand problem_export_command();
CliCommand problem_import_command();
CliCommand problem_preview_command();
std::vector<CliCommand> problem_publish_commands();
std::vector<CliCommand> problem_version_commands();
std::vector<CliCommand> track_commands();
CliCommand serve_command();
CliCommand worker_command();
CliCommand database_grant_command();
std::vector<CliCommand> user_commands();
CliCommand user_import_command();
std::vector<CliCommand> contest_commands();
std::vector<CliCommand> contest_team_commands();
std::vector<CliCommand> contest_announcement_commands();
CliCommand contest_submissions_command();
std::vector<CliCommand> contest_result_commands();
std::vector<CliCommand> course_commands();
std::vector<CliCommand> course_grade_commands();
CliCommand standings_command();
std::vector<CliCommand> similarity_commands();
CliCommand rejudge_command();
CliCommand login_command();
CliCommand submit_command();
CliCommand status_command();
std::vector<CliCommand> backup_commands();
CliCommand doctor_command();

}  // namespace judge

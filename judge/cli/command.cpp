#include "cli/command.hpp"

#include "base/error.hpp"

namespace judge {

void Arguments::refuse_together(const std::string& option, std::initializer_list<const char*> others) const {
  for (const char* other : others) {
    if (has(option) && has(other)) throw BadInput(message("usage.conflict", option, other));
  }
}

std::vector<Argument> shared_options() {
  using enum Argument::Kind;
  return {{"--json", flag, message("help.json")},
          {"--locale", option, message("help.locale"), "en|ko"},
          {"--workspace", option, message("help.workspace"), "DIR"},
          {"--cache", option, message("help.cache"), "DIR"},
          {"--jobs", option, message("help.jobs"), "N", "-j"},
          {"--sandbox", option, message("help.sandbox"), "auto|namespaces|landlock"},
          {"--no-sandbox", flag, message("help.no_sandbox")},
          {"--verbose", flag, message("help.verbose")},
          {"--help", flag, message("help.help"), "", "-h"},
          {"--version", flag, message("help.version")}};
}

bool is_positional(const Argument& argument) { return !argument.name.starts_with('-'); }
bool is_required(const Argument& argument) {
  return argument.kind == Argument::Kind::one || argument.kind == Argument::Kind::one_or_more ||
         argument.kind == Argument::Kind::required_option;
}

std::string full_name(const CliCommand& command) {
  return command.group.empty() ? command.name : command.group + " " + command.name;
}

std::string spelling_of(const Argument& argument) {
  if (argument.kind == Argument::Kind::at_most_one) return "[" + argument.name + "]";
  if (argument.kind == Argument::Kind::one_or_more) return argument.name + "…";
  if (argument.kind == Argument::Kind::any_number) return "[" + argument.name + "…]";
  return argument.value_name.empty() ? argument.name : argument.name + " " + argument.value_name;
}

std::string usage_of(const CliCommand& command) {
  std::string usage = "gridjudge " + full_name(command);
  for (const Argument& argument : command.arguments) {
    if (is_positional(argument) || is_required(argument)) usage += " " + spelling_of(argument);
  }
  return usage;
}

std::vector<CliCommand> all_commands() {
  const std::vector<std::vector<CliCommand>> groups{
      {grade_command(), run_command(), explain_command()},
      {init_command(), problem_new_command()},
      {problem_list_command(), problem_show_command(), problem_starter_command(), problem_tests_command(),
       problem_validate_command(), problem_answer_command(), problem_verify_command(),
       problem_preview_command()},
      {problem_import_command(), problem_export_command()},
      problem_publish_commands(),
      problem_version_commands(),
      track_commands(),
      {serve_command(), worker_command(), database_grant_command(), rejudge_command()},
      backup_commands(),
      user_commands(),
      {user_import_command()},
      contest_commands(),
      contest_announcement_commands(),
      contest_team_commands(),
      {contest_submissions_command()},
      contest_result_commands(),
      {standings_command()},
      course_commands(),
      course_grade_commands(),
      similarity_commands(),
      {login_command(), submit_command(), status_command(), doctor_command()}};
  std::vector<CliCommand> commands;
  for (const auto& group : groups) commands.insert(commands.end(), group.begin(), group.end());
  return commands;
}

}  // namespace judge

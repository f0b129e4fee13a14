#include <algorithm>

#include "base/text/text.hpp"
#include "cli/next_command.hpp"
#include "cli/problems/problem_table.hpp"
#include "problem/aliases.hpp"
#include "records/curriculum_record.hpp"
#include "records/problem_record.hpp"
#include "render/markdown/markdown.hpp"
#include "render/statement.hpp"

namespace judge {
namespace {

std::string named_tags(const Spec& spec, const Curriculum& curriculum, Locale locale) {
  std::vector<std::string> names(spec.tags.size());
  std::ranges::transform(spec.tags, names.begin(),
                         [&](const std::string& tag) { return curriculum.name_of_tag(tag, locale); });
  return join(names, ", ");
}

std::string statement_header(const Spec& spec, bool with_tags, const Context& context,
                             const Console& console) {
  const Screen& screen = console.screen();
  std::vector<std::string> facts{
      spec.id,
      spec.aliases.empty()
          ? ""
          : console.say(message("statement.aliases", join(shown_aliases(spec.aliases), ", "))),
      difficulty_stars(spec.difficulty),
      with_tags ? named_tags(spec, context.curriculum(), console.locale()) : ""};
  for (const OtherJudgeProblem& other : same_format_as(spec.aliases))
    facts.push_back(console.say(message("other_judge.same_format", other.name())));
  std::erase(facts, "");
  std::vector<std::string> limits{
      console.say(message("statement.limits", to_text(spec.limits.time), to_text(spec.limits.memory)))};
  for (const Language& language : context.languages().all()) {
    if (spec.function && !language.driver) continue;
    const Budget budget = budget_for(spec.limits, language, {});
    if (budget.time == spec.limits.time && budget.memory == spec.limits.memory) continue;
    limits.push_back(language.id + " " + to_text(budget.time) + ", " + to_text(budget.memory));
  }
  return screen.paint(Tone::bold, printable_line(spec.title.in(console.locale()))) + "\n" +
         wrapped(screen.paint(Tone::dim, printable_line(join(facts, " · "))), screen) +
         wrapped(screen.paint(Tone::dim, printable_line(join(limits, " · "))), screen) + "\n";
}

void print_editorial(const Spec& spec, Context& context) {
  Console& console = context.console();
  const std::string editorial = editorial_markdown(spec, console.locale());
  if (editorial.empty()) throw BadInput(message("statement.no_editorial", spec.id));
  console.print(context.wants_json() ? json_line(json::object{{"id", spec.id}, {"editorial", editorial}})
                                     : markdown_to_terminal(editorial, console.screen()));
}

ExitStatus run_show_problem(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  const Problem problem = context.load(arguments.one("PROBLEM"));
  const Spec& spec = problem.spec;
  if (arguments.has("--editorial")) {
    print_editorial(spec, context);
    return ExitStatus::ok;
  }
  if (context.wants_json()) {
    json::object record = statement_json(spec, context.languages(), console.locale());
    add_tag_names(record, context.curriculum(), console.locale());
    console.print(json_line(record));
    return ExitStatus::ok;
  }
  console.print(statement_header(spec, arguments.has("--show-tags"), context, console) +
                markdown_to_terminal(statement_markdown(spec, console.locale()), console.screen()));
  if (spec.function) {
    const std::string command =
        next_command(arguments, "problem starter", {arguments.one("PROBLEM"), "LANGUAGE"});
    console.print(
        "\n" + console.screen().paint(Tone::dim, console.say(message("statement.starter", command))) + "\n");
  }
  return ExitStatus::ok;
}

}  // namespace

CliCommand problem_show_command() {
  return {"problem",
          "show",
          message("help.show"),
          {problem_argument(),
           {"--editorial", Argument::Kind::flag, message("help.show_editorial")},
           show_tags_option()},
          run_show_problem};
}

}  // namespace judge

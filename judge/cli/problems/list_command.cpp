#include <algorithm>
#include <set>

#include "base/text/text.hpp"
#include "cli/problems/problem_table.hpp"
#include "cli/problems/spec_summary.hpp"
#include "problem/listing/filter.hpp"

namespace judge {
namespace {

void require_known_tag(const std::string& tag, const std::vector<ProblemSummary>& all,
                       const Curriculum& curriculum) {
  std::set<std::string> known;
  for (const ProblemSummary& problem : all) {
    if (has_tag(problem, tag, curriculum)) return;
    known.insert(problem.tags.begin(), problem.tags.end());
  }
  throw BadInput(
      with_suggestion(message("list.unknown_tag", abbreviated(tag)), tag, {known.begin(), known.end()}));
}

ProblemFilter filter_from(const Arguments& arguments, const std::vector<ProblemSummary>& all,
                          const Curriculum& curriculum) {
  ProblemFilter filter{join(arguments.all("WORD"), " "), arguments.all("--tag")};
  for (const std::string& tag : filter.tags) require_known_tag(tag, all, curriculum);
  if (const auto typed = arguments.maybe("--difficulty")) {
    filter.difficulty = parse_difficulty_range(*typed);
    if (!filter.difficulty)
      throw BadInput(message("usage.bad_value", "--difficulty", message("list.a_difficulty"), *typed));
  }
  if (const auto typed = arguments.maybe("--track")) {
    filter.track = curriculum.find_track(*typed);
    if (filter.track == nullptr) throw BadInput(curriculum.unknown_track(*typed));
  }
  return filter;
}

std::string no_match_report(const std::vector<ProblemSummary>& all, const ProblemFilter& filter,
                            const Curriculum& curriculum, const Console& console) {
  std::string none = console.say(message("list.none")) + "\n";
  const std::vector<ProblemSummary> similar =
      filter.words.empty() ? std::vector<ProblemSummary>() : similar_problems(all, filter.words, curriculum);
  if (similar.empty()) return none;
  return none + console.say(message("list.similar")) + "\n\n" +
         problem_table(problem_rows(similar, curriculum, console.locale()), false, console);
}

ExitStatus run_list_problems(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  const Curriculum curriculum = context.curriculum();
  Diagnostics faults;
  const std::vector<ProblemSummary> all = summaries_in_order(context, faults);
  const ProblemFilter filter = filter_from(arguments, all, curriculum);
  const json::array rows =
      problem_rows(matching_problems(all, filter, curriculum), curriculum, console.locale());
  console.print(context.wants_json() ? json_line(json::object{{"problems", rows}})
                : rows.empty()       ? no_match_report(all, filter, curriculum, console)
                                     : problem_table(rows, arguments.has("--show-tags"), console));
  try {
    faults.throw_if_any();
    return ExitStatus::ok;
  } catch (const BadInput& broken) {
    console.report(broken);
    return ExitStatus::bad_input;
  }
}

}  // namespace

CliCommand problem_list_command() {
  return {"problem",
          "list",
          message("help.list"),
          {{"WORD", Argument::Kind::any_number, message("help.list_words")},
           {"--tag", Argument::Kind::option, message("help.list_tag"), "TAG"},
           {"--difficulty", Argument::Kind::option, message("help.list_difficulty"), "LEVEL"},
           {"--track", Argument::Kind::option, message("help.list_track"), "TRACK"},
           show_tags_option()},
          run_list_problems};
}

}  // namespace judge

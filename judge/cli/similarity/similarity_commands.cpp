// `similarity`, which compares files, and the commands that ask a site for the check of its submissions.
#include "base/text/text.hpp"
#include "cli/client/staff.hpp"
#include "cli/similarity/compared_files.hpp"
#include "cli/similarity/similarity_report.hpp"
#include "similarity/check_record.hpp"

namespace judge {
namespace {

constexpr std::size_t usual_pair_limit = 20;

std::optional<std::size_t> positive_option(const Arguments& arguments, const std::string& option) {
  if (!arguments.has(option)) return std::nullopt;
  const std::optional<std::int64_t> number = parse_integer(arguments.one(option));
  if (number.value_or(0) < 1)
    throw BadInput(
        message("usage.bad_value", option, message("similarity.a_positive_number"), arguments.one(option)));
  return static_cast<std::size_t>(*number);
}

// The length of the folder that all the names start with.
std::size_t shared_folder_length(const std::vector<std::string>& names) {
  const auto [least, greatest] = std::ranges::minmax(names);
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(least, greatest).in1 - least.begin());
  return std::string_view(least).substr(0, shared).rfind('/') + 1;
}

json::object all_pairs_record(const SimilarityCheck& check, const std::vector<std::string>& names,
                              std::size_t most) {
  json::array pairs;
  for (const SimilarPair& pair : std::span(check.pairs()).first(std::min(most, check.pairs().size())))
    pairs.emplace_back(
        json::object{{"a", names[pair.a]}, {"b", names[pair.b]}, {"similarity", pair.similarity}});
  json::object record;
  record["pairs"] = std::move(pairs);
  return record;
}

ExitStatus compare_files(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  const std::optional<std::size_t> limit = positive_option(arguments, "--limit");
  const std::optional<std::size_t> chosen = positive_option(arguments, "--pair");
  ComparedFiles files = read_compared_files(context, arguments);
  const SimilarityCheck check(std::move(files.sources), files.starters);
  const std::size_t hidden = context.wants_json() ? 0 : shared_folder_length(files.names);
  const SourceRecorder record_of = [&](std::size_t source) {
    return json::object{{"file", files.names[source].substr(hidden)}};
  };

  if (chosen) {
    const std::vector<ListedPair> pairs = shortlist_of(check, OwnSources::files, *chosen).pairs;
    if (pairs.size() < *chosen) throw BadInput(message("similarity.no_such_pair", *chosen, pairs.size()));
    const json::object record = evidence_record(check, pairs.back().pair.a, pairs.back().pair.b, record_of);
    return context.succeed(record, evidence_report(record, console));
  }
  if (context.wants_json()) {
    for (const SourceGroup& group : check.common_sources())
      console.notice({{files.names[group[0]]}, message("similarity.common_source", group.size())});
    return context.succeed(all_pairs_record(check, files.names, limit.value_or(SIZE_MAX)), "");
  }
  const Shortlist list = shortlist_of(check, OwnSources::files, limit.value_or(usual_pair_limit));
  const Message summary =
      check.student_count() < files.names.size()
          ? message("similarity.compared_students", files.names.size(), check.student_count())
          : message("similarity.compared", files.names.size());
  console.print(console.say(summary) + "\n\n" +
                shortlist_report(shortlist_record(check, list, record_of), console));
  if (!list.pairs.empty())
    console.print(wrapped(console.say(message("similarity.see_files")), console.screen()));
  return ExitStatus::ok;
}

// "12,15" becomes "/12/15".
std::string pair_path(const std::string& option) {
  const std::vector<std::string> ids = split_names(replace_all(option, "#", ""));
  if (ids.size() != 2 || !parse_integer(ids[0]) || !parse_integer(ids[1]))
    throw BadInput(message("usage.bad_value", "--pair", message("similarity.two_submissions"), option));
  return "/" + ids[0] + "/" + ids[1];
}

// `path` is that of a contest or a homework in the API.
ExitStatus compare_submissions(Context& context, const Arguments& arguments, const std::string& path) {
  const Console& console = context.console();
  arguments.refuse_together("--pair", {"--problem", "--limit"});
  if (arguments.has("--pair")) {
    const std::string address = path + "/similarity" + pair_path(arguments.one("--pair"));
    const json::object pair = staff_client(context, arguments)->call("GET", address);
    return context.succeed(pair, evidence_report(pair, console));
  }
  std::string query =
      "?limit=" + std::to_string(positive_option(arguments, "--limit").value_or(usual_pair_limit));
  if (arguments.has("--problem")) query += "&problem=" + percent_encoded(arguments.one("--problem"));
  const json::object reply = staff_client(context, arguments)->call("GET", path + "/similarity" + query);
  std::vector<std::string> parts;
  bool has_pairs = false;
  for (const Fields& problem : objects_in(reply.at("problems"))) {
    const Message heading = message("similarity.of_problem", problem.bytes("label"), problem.bytes("title"),
                                    problem.id("students"));
    parts.push_back(console.screen().paint(Tone::bold, console.say(heading)) + "\n" +
                    shortlist_report(problem.values, console));
    has_pairs = has_pairs || !problem.values.at("pairs").as_array().empty();
  }
  if (has_pairs)
    parts.push_back(wrapped(console.say(message("similarity.see_submissions")), console.screen()));
  return context.succeed(reply, join(parts, "\n"));
}

Argument pair_limit_option() {
  return {"--limit", Argument::Kind::option, message("help.similarity_limit"), "N"};
}

std::vector<Argument> with_check_options(std::vector<Argument> own) {
  own.insert(own.end(),
             {{"--problem", Argument::Kind::option, message("help.similarity_one_problem"), "PROBLEM"},
              pair_limit_option(),
              {"--pair", Argument::Kind::option, message("help.similarity_submissions"), "A,B"}});
  return with_target_options(std::move(own));
}

}  // namespace

std::vector<CliCommand> similarity_commands() {
  using enum Argument::Kind;
  return {
      {"",
       "similarity",
       message("help.similarity"),
       {{"PATH", one_or_more, message("help.paths")},
        {"--starter", option, message("help.similarity_starter"), "PATH"},
        {"--problem", option, message("help.similarity_problem"), "PROBLEM"},
        {"--by-folder", flag, message("help.similarity_by_folder")},
        language_option(),
        pair_limit_option(),
        {"--pair", option, message("help.similarity_pair"), "N"}},
       compare_files},
      {"contest", "similarity", message("help.contest_similarity"), with_check_options({contest_argument()}),
       [](Context& context, const Arguments& arguments) {
         return compare_submissions(context, arguments, contest_path(arguments));
       }},
      {"course", "similarity", message("help.course_similarity"),
       with_check_options({course_argument(), homework_argument()}),
       [](Context& context, const Arguments& arguments) {
         return compare_submissions(context, arguments, homework_path(arguments));
       }}};
}

}  // namespace judge

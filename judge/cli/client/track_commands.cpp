// A server keeps the learner's progress. Without a login, these commands show this machine's tracks.
#include "base/text/text.hpp"
#include "cli/client/remote_client.hpp"
#include "cli/problems/problem_table.hpp"
#include "cli/problems/spec_summary.hpp"
#include "records/curriculum_record.hpp"

namespace judge {
namespace {

// Nothing if the tracks of this machine are to be shown.
std::optional<json::object> ask_server(Context& context, const Arguments& arguments,
                                       const std::string& path) {
  arguments.refuse_together("--local", {"--server"});
  if (arguments.has("--local") || (!arguments.has("--server") && !has_saved_login())) return std::nullopt;
  return RemoteClient(login_for(arguments.maybe("--server")), context.console()).call("GET", path);
}

// `problem list` reports the broken specs.
std::vector<ProblemSummary> problems_for_tracks(Context& context, const Curriculum& curriculum) {
  Diagnostics broken;
  std::vector<ProblemSummary> all = summaries_in_order(context, broken);
  for (const Track& track : curriculum.tracks) {
    for (const std::string& name : track.problems) {
      if (problem_named(name, all) == nullptr)
        context.console().notice({{}, message("track.no_problem", track.id, abbreviated(name))});
    }
  }
  return all;
}

json::object local_tracks(Context& context) {
  const Curriculum curriculum = context.curriculum();
  return {{"tracks", tracks_json(curriculum, problems_for_tracks(context, curriculum), {},
                                 context.console().locale())}};
}

json::object local_track(Context& context, const std::string& id) {
  const Curriculum curriculum = context.curriculum();
  const Track* track = curriculum.find_track(id);
  if (track == nullptr) throw BadInput(curriculum.unknown_track(id));
  const std::vector<ProblemSummary> in_track = problems_of(*track, problems_for_tracks(context, {{*track}}));
  json::object record = track_json(*track, in_track, {}, context.console().locale());
  record["problems"] = problem_rows(in_track, curriculum, context.console().locale());
  return record;
}

std::string shown_field(const json::value& record, std::string_view name) {
  return printable_line(record.at(name).as_string());
}

std::string shown_count(const json::value& record, std::string_view name) {
  return std::to_string(record.at(name).to_number<std::int64_t>());
}

std::string solved_of_total(const json::value& track) {
  return shown_count(track, "solved") + " / " + shown_count(track, "total");
}

std::string dim_line(const Console& console, const Message& text) {
  return "\n" + wrapped(console.screen().paint(Tone::dim, console.say(text)), console.screen());
}

ExitStatus run_list_tracks(Context& context, const Arguments& arguments) {
  const Console& console = context.console();
  const std::optional<json::object> reply = ask_server(context, arguments, "/tracks");
  const json::object record = reply ? *reply : local_tracks(context);
  std::vector<Column> columns{
      {console.say(message("list.id"))},
      {console.say(message("list.title"))},
      {console.say(reply ? message("track.solved") : message("track.problems")), true}};
  if (reply) columns.push_back({console.say(message("track.next"))});
  std::vector<std::vector<std::string>> rows;
  for (const json::value& track : record.at("tracks").as_array()) {
    rows.push_back({console.screen().paint(Tone::bold, shown_field(track, "id")), shown_field(track, "title"),
                    reply ? solved_of_total(track) : shown_count(track, "total")});
    if (reply) rows.back().push_back(track.at("next").is_null() ? "" : shown_field(track.at("next"), "id"));
  }
  return context.succeed(record, table(columns, rows, console.screen()) +
                                     (reply ? "" : dim_line(console, message("track.no_progress"))));
}

ExitStatus run_show_track(Context& context, const Arguments& arguments) {
  const Console& console = context.console();
  const std::string& id = arguments.one("TRACK");
  const std::optional<json::object> reply = ask_server(context, arguments, "/tracks/" + percent_encoded(id));
  const json::value track = reply ? *reply : local_track(context, id);
  std::string text = console.screen().paint(Tone::bold, shown_field(track, "title")) +
                     (reply ? "  " + solved_of_total(track) : "") + "\n";
  if (track.at("description") != "") text += wrapped(shown_field(track, "description"), console.screen());
  text += "\n" + problem_table(track.at("problems").as_array(), arguments.has("--show-tags"), console);
  const json::value& next = track.at("next");
  if (reply && !next.is_null())
    text += "\n" +
            console.say(message("track.next_is", shown_field(next, "title"), shown_field(next, "id"))) + "\n";
  return context.succeed(track.as_object(), text);
}

ExitStatus run_next_problem(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  RemoteClient client(login_for(arguments.maybe("--server")), console);
  const std::optional<std::string> wanted = arguments.maybe("TRACK");
  const json::object reply = client.call("GET", wanted ? "/next?track=" + percent_encoded(*wanted) : "/next");
  const json::value& problem = reply.at("problem");
  if (problem.is_null()) return context.succeed(reply, message("track.all_solved"));
  std::string text =
      console.say(message("track.next_is", shown_field(problem, "title"), shown_field(problem, "id"))) + "\n";
  if (const json::value& track = reply.at("track"); !track.is_null())
    text += console.say(message("track.is_in", shown_field(track, "title"), solved_of_total(track))) + "\n";
  const std::string link = client.origin() + "/problems/" + percent_encoded(problem.at("id").as_string());
  return context.succeed(reply, text + console.screen().paint(Tone::code, link) + "\n");
}

}  // namespace

std::vector<CliCommand> track_commands() {
  const Argument local{"--local", Argument::Kind::flag, message("help.track_local")};
  return {
      {"track", "list", message("help.track_list"), {local, server_option()}, run_list_tracks},
      {"track",
       "show",
       message("help.track_show"),
       {{"TRACK", Argument::Kind::one, message("help.track")}, show_tags_option(), local, server_option()},
       run_show_track},
      {"track",
       "next",
       message("help.track_next"),
       {{"TRACK", Argument::Kind::at_most_one, message("help.track_of_next")}, server_option()},
       run_next_problem}};
}

}  // namespace judge

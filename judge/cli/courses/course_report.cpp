#include "cli/courses/course_report.hpp"

#include "base/text/text.hpp"
#include "cli/client/staff.hpp"

namespace judge {
namespace {

using TextRows = std::vector<std::vector<std::string>>;

// A number or a text of the record, safe to show. Null gives "".
std::string shown_value(const Fields& record, std::string_view key) {
  if (!record.has(key)) return "";
  const json::value& value = record.values.at(key);
  return printable_line(value.is_string() ? std::string_view(value.get_string()) : trimmed(json_line(value)));
}

std::string out_of(const Fields& record, std::string_view key) {
  return shown_value(record, key) + " / " + shown_value(record, "points");
}

Message homework_state(const Fields& homework) {
  const std::string status = homework.line("status");
  return status == "upcoming" ? message("course.status_upcoming")
         : status == "open"   ? message("course.status_open")
         : status == "late"   ? message("course.status_late")
                              : message("course.status_closed");
}

std::string joined_values(const json::value& list, std::string_view key) {
  std::vector<std::string> values;
  for (const Fields& each : objects_in(list)) values.push_back(shown_value(each, key));
  return join(values, ", ");
}

Message reason_for_points(const Fields& problem) {
  if (problem.has("override"))
    return message("course.overridden", shown_value(problem.object("override"), "reason"));
  if (problem.line("status") == "pending") return message("course.being_judged");
  const Fields best = problem.object("best");
  if (!best.has("id")) return message("course.not_submitted");
  Message result = message("course.best_result", best.id(), best.line("verdict"));
  if (best.id("days_late") == 0) return result;
  return message("text.comma", result,
                 message("course.days_late", best.id("days_late"), shown_value(best, "penalty")));
}

std::string own_homework_text(const Fields& homework, const Console& console) {
  const Screen& screen = console.screen();
  std::string text = screen.paint(Tone::bold, shown_value(homework, "title")) + " · " +
                     out_of(homework, "earned") + " · " + console.say(homework_state(homework)) + " · " +
                     console.say(message("course.due_on", homework.line("due"))) + "\n";
  if (homework.has("extension")) {
    const Fields extension = homework.object("extension");
    const Message extended = message("course.extended");
    text += wrapped(console.say(extension.has("reason")
                                    ? message("text.about", extended, shown_value(extension, "reason"))
                                    : extended),
                    screen, "  ");
  }
  if (homework.has("override")) text += wrapped(console.say(reason_for_points(homework)), screen, "  ");
  TextRows rows;
  for (const Fields& problem : objects_in(homework.values.at("problems")))
    rows.push_back({problem.line("id"), out_of(problem, "earned"), console.say(reason_for_points(problem))});
  return rows.empty() ? text : text + table({{}, {"", true}, {}}, rows, screen, "  ");
}

std::string student_heading(const Fields& term, const Console& console) {
  const std::string login = shown_value(term, "login");
  const std::string name = shown_value(term, "name");
  return console.screen().paint(Tone::bold, name == login ? login : name + " (" + login + ")") + " · " +
         out_of(term, "total") + "\n";
}

std::vector<Column> student_columns(const Console& console) {
  return {{console.say(message("user.username"))}, {console.say(message("user.full_name"))}};
}

std::string mistake_text(const Fields& mistake, const Console& console) {
  const Screen& screen = console.screen();
  const Fields explained = mistake.object("explained");
  const Fields diagnosis = explained.object("diagnosis");
  const std::string name = diagnosis.has("what")
                               ? shown_value(diagnosis, "what")
                               : console.say(message("course.unnamed_mistake", mistake.line("verdict")));
  std::string text =
      wrapped(name, screen, "  ") +
      wrapped(console.say(message("course.mistake_counts", mistake.values.at("students").as_array().size(),
                                  mistake.id("submissions"), mistake.id("submission"))),
              screen, "    ");
  const Fields found = explained.object("counterexample");
  for (const auto& [key, label] : {std::pair{"input", message("course.label_input")},
                                   {"expected", message("course.label_expected")},
                                   {"actual", message("course.label_output")}}) {
    if (!found.has(key)) continue;
    text += "    " + screen.paint(Tone::dim, console.say(label)) + "\n";
    for (const std::string& line : excerpt(found.bytes(key), 12, 70)) text += "      " + line + "\n";
  }
  return text;
}

}  // namespace

std::string course_report(const Fields& course, const std::string& origin, const Console& console) {
  const Screen& screen = console.screen();
  TextRows facts;
  const auto add_fact = [&](const Message& label, const std::string& text) {
    if (!text.empty()) facts.push_back({screen.paint(Tone::dim, console.say(label)), text});
  };
  add_fact(message("course.label_students"), shown_value(course, "students"));
  if (course.has("teachers")) {
    add_fact(message("course.label_teachers"), joined_values(course.values.at("teachers"), "login"));
    add_fact(message("course.label_assistants"), joined_values(course.values.at("assistants"), "login"));
  }
  add_fact(message("user.link"), origin + "/courses/" + course.line("id"));
  std::string text =
      screen.paint(Tone::bold, shown_value(course, "title")) + "\n" + table({{}, {}}, facts, screen, "  ");
  text += "\n" + wrapped(shown_value(course, "late_rule"), screen, "  ");
  for (const Fields& homework : objects_in(course.values.at("homework"))) {
    text += "\n  " + screen.paint(Tone::bold, homework.line("id")) + " · " + shown_value(homework, "title") +
            " · " + console.say(homework_state(homework)) + "\n    " + homework.line("opens") + " → " +
            homework.line("due") + "\n";
    if (const std::string problems = joined_values(homework.values.at("problems"), "id"); !problems.empty())
      text += wrapped(problems, screen, "    ");
  }
  return text;
}

std::string course_list_report(const json::object& all, const Console& console) {
  TextRows rows;
  for (const Fields& course : objects_in(all.at("courses"))) {
    const Fields next = course.object("next_due");
    rows.push_back({course.line("id"), shown_value(course, "title"), shown_value(next, "id"),
                    next.has("due") ? console.say(message("course.due_on", next.line("due"))) : ""});
  }
  return table({{}, {}, {}, {}}, rows, console.screen());
}

std::string gradebook_report(const json::object& book, const Console& console) {
  std::vector<Column> columns = student_columns(console);
  std::vector<std::string> opened;
  for (const Fields& homework : objects_in(book.at("homework"))) {
    if (homework.line("status") != "upcoming")
      columns.push_back({opened.emplace_back(homework.line("id")), true});
  }
  columns.push_back({console.say(message("course.label_total")), true});
  TextRows rows;
  std::int64_t pending = 0;
  for (const Fields& row : objects_in(book.at("rows"))) {
    std::vector<std::string>& cells =
        rows.emplace_back(std::vector{shown_value(row, "login"), shown_value(row, "name")});
    const Fields earned = row.object("homework");
    for (const std::string& id : opened) cells.push_back(shown_value(earned, id));
    cells.push_back(shown_value(row, "total"));
    pending += row.id("pending");
  }
  if (rows.empty()) return console.say(message("course.no_students")) + "\n";
  return table(columns, rows, console.screen()) +
         (pending == 0 ? "" : "\n" + console.say(message("course.pending", pending)) + "\n");
}

std::string homework_report(const json::object& homework, const Console& console) {
  std::vector<Column> columns = student_columns(console);
  for (const Fields& problem : objects_in(homework.at("problems")))
    columns.push_back({problem.line("id"), true});
  columns.push_back({console.say(message("course.label_total")), true});
  TextRows rows;
  for (const Fields& row : objects_in(homework.at("rows"))) {
    std::vector<std::string>& cells =
        rows.emplace_back(std::vector{shown_value(row, "login"), shown_value(row, "name")});
    for (const Fields& problem : objects_in(row.values.at("problems")))
      cells.push_back(problem.line("status") == "untried" && !problem.has("override")
                          ? "–"
                          : shown_value(problem, "earned"));
    cells.push_back(shown_value(row, "earned"));
  }
  return rows.empty() ? console.say(message("course.no_students")) + "\n"
                      : table(columns, rows, console.screen());
}

std::string term_report(const json::object& term, const Console& console) {
  std::string text = student_heading({term}, console);
  for (const Fields& homework : objects_in(term.at("homework")))
    text += "\n" + own_homework_text(homework, console);
  return term.at("comments").as_array().empty() ? text
                                                : text + "\n" + comments_report(term.at("comments"), console);
}

std::string term_homework_report(const json::object& term, const std::string& homework_id,
                                 const Console& console) {
  std::string text = student_heading({term}, console);
  for (const Fields& homework : objects_in(term.at("homework"))) {
    if (homework.line("id") == homework_id) text += "\n" + own_homework_text(homework, console);
  }
  return text;
}

std::string class_mistakes_report(const json::object& record, const Console& console) {
  std::vector<std::string> parts;
  for (const Fields& problem : objects_in(record.at("problems"))) {
    std::string& text = parts.emplace_back(
        console.screen().paint(Tone::bold, shown_value(problem, "title")) + " · " +
        console.say(message("course.solved_by", problem.id("solved_by"), problem.id("tried_by"))) + "\n");
    for (const Fields& mistake : objects_in(problem.values.at("mistakes")))
      text += "\n" + mistake_text(mistake, console);
    if (problem.id("unexplained") > 0)
      text += "\n  " + console.say(message("course.unexplained", problem.id("unexplained"))) + "\n";
  }
  return parts.empty() ? console.say(message("course.no_mistakes")) + "\n" : join(parts, "\n");
}

std::string comments_report(const json::value& comments, const Console& console) {
  std::string text;
  for (const Fields& comment : objects_in(comments)) {
    std::vector<std::string> heading{"#" + comment.line("submission"), comment.line("problem")};
    if (comment.has("line")) heading.push_back(console.say(message("location.line", comment.id("line"))));
    if (comment.has("name")) heading.push_back(shown_value(comment, "name"));
    heading.push_back(console.say(message("course.comment_number", comment.id())));
    text += console.screen().paint(Tone::dim, join(heading, " · ")) + "\n";
    const std::string body = printable(comment.bytes("text"));
    for (const std::string_view line : split_lines(body)) text.append("  ").append(line).append("\n");
  }
  return text;
}

}  // namespace judge

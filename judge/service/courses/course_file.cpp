#include "service/courses/course_file.hpp"

#include "base/formats/yaml_writer.hpp"
#include "service/contests/contest_timing.hpp"

namespace judge {
namespace {

constexpr std::size_t most_homework_problems = 50;
constexpr Duration latest_work = std::chrono::days(366);

// Calls `read` with the value of the key, if there is one. A `required` key that is missing is an error.
void read_key(const Yaml& map, std::string_view key, bool required, Diagnostics& faults,
              const std::function<void(const Yaml&)>& read) {
  faults.attempt([&] {
    if (const Yaml* value = required ? &map.at(key) : map.find(key)) read(*value);
  });
}

// A key with nothing after it is an empty list.
Yaml as_list(const Yaml& node) {
  return node.is_scalar() || node.is_list() || node.is_map() ? node : Yaml::list(node.where(), {});
}

Decimal percent_in(const Yaml& node) {
  const std::string_view text = trimmed(node.text());
  // Without the sign, 0.1 could mean 10% or 0.1%.
  std::optional<Decimal> percent = text == "0" ? std::optional(Decimal()) : std::nullopt;
  if (text.ends_with('%')) percent = parse_decimal(trimmed(text.substr(0, text.size() - 1)));
  if (!percent || percent->millionths > hundred_percent.millionths)
    node.fail(message("yaml.found_text", message("course.a_percentage"), abbreviated(text)));
  return *percent;
}

LatePolicy late_policy_in(const Yaml& node) {
  if (node.is_scalar() && node.text() == "none") return {};
  node.allow_keys("per_day at_most");
  const Yaml* at_most = node.find("at_most");
  const Yaml* per_day = at_most == nullptr ? &node.at("per_day") : node.find("per_day");
  return {per_day == nullptr ? Decimal() : percent_in(*per_day),
          milliseconds_in(at_most == nullptr ? latest_work
                                             : at_most->duration(std::chrono::seconds(1), latest_work))};
}

std::vector<AssignedProblem> problems_in(const Yaml& list, const CourseReader& reader) {
  const std::vector<Yaml> items = list.one_or_many();
  if (items.empty() || items.size() > most_homework_problems)
    list.fail(message("course.problem_count", most_homework_problems));
  std::vector<AssignedProblem> problems;
  for (const Yaml& item : items) {
    reader.faults.attempt([&] {
      if (item.is_map()) item.allow_keys("id points");
      AssignedProblem problem{reader.problem_id(name_in(item.is_map() ? item.at("id") : item))};
      if (const Yaml* points = item.is_map() ? item.find("points") : nullptr)
        problem.points = points->decimal(most_points);
      if (std::ranges::count(problems, problem.id, &AssignedProblem::id) > 0)
        item.fail(message("contest.listed_twice", problem.id));
      problems.push_back(problem);
    });
  }
  return problems;
}

void read_help(const Yaml& node, Homework& homework, Diagnostics& faults) {
  read_key(node, "help", false, faults, [&](const Yaml& value) {
    homework.help = choice_among<HelpLevel>(value, json_names(HelpLevel()));
  });
  read_key(node, "editorials", false, faults, [&](const Yaml& value) {
    homework.editorials = choice_among<EditorialRelease>(value, json_names(EditorialRelease()));
  });
}

// If a file is read again, its "now" must not move the opening past work that has counted. So a moment that
// is relative to now stays as in `earlier`, where that is given.
void read_moments(const Yaml& node, Homework& homework, bool is_whole, const Homework* earlier,
                  const CourseReader& reader) {
  int unread = 0;
  for (const auto& key : {std::pair{"opens", &Homework::opens_at}, {"due", &Homework::due_at}}) {
    read_key(node, key.first, is_whole, reader.faults, [&](const Yaml& value) {
      ++unread;
      const ZonedTime time = parse_start(value.text(), reader.plan.course.now, value.where());
      homework.*key.second = time.moment;
      if (parse_start(value.text(), 0).moment == time.moment) {
        homework.zone = time.zone;
      } else if (earlier != nullptr) {
        homework.*key.second = earlier->*key.second;
        reader.plan.notices.push_back(message("course.moment_kept", homework.id, key.first,
                                              local_time(homework.*key.second, earlier->zone)));
      }
      --unread;
    });
  }
  const Yaml* place = node.find("due") != nullptr ? node.find("due") : node.find("opens");
  if (unread == 0 && place != nullptr && homework.due_at != 0 && homework.due_at <= homework.opens_at)
    reader.faults.add(place->where(),
                      message("course.due_too_early", local_time(homework.opens_at, homework.zone)));
}

// `homework` has the values for the keys that are left out.
Homework homework_from(const Yaml& node, Homework homework, bool is_whole, const CourseReader& reader) {
  Diagnostics& faults = reader.faults;
  faults.attempt([&] { node.allow_keys(homework_keys); });
  if (!node.is_map()) return homework;
  if (is_whole)
    read_key(node, "id", true, faults, [&](const Yaml& id) { homework.title = homework.id = id_in(id); });
  read_key(node, "title", false, faults,
           [&](const Yaml& title) { homework.title = one_line_in(title, longest_title); });
  read_moments(node, homework, is_whole, is_whole ? reader.plan.course.find_homework(homework.id) : nullptr,
               reader);
  read_key(node, "problems", is_whole, faults,
           [&](const Yaml& list) { homework.problems = problems_in(list, reader); });
  read_help(node, homework, faults);
  return homework;
}

void append_homework(const Yaml& node, Homework homework, std::vector<Homework>& all, Diagnostics& faults) {
  if (!homework.id.empty() && std::ranges::count(all, homework.id, &Homework::id) > 0)
    faults.add(node.at("id").where(), message("course.homework_taken", homework.id));
  if (all.size() == most_homework) faults.add(node.where(), message("course.homework_count", most_homework));
  all.push_back(std::move(homework));
}

void read_course_settings(const Yaml& node, bool is_whole, const CourseReader& reader) {
  CoursePlan& plan = reader.plan;
  Diagnostics& faults = reader.faults;
  faults.attempt([&] { node.allow_keys(course_keys); });
  read_key(node, "title", is_whole, faults,
           [&](const Yaml& title) { plan.course.title = one_line_in(title, longest_title); });
  read_key(node, "teachers", false, faults,
           [&](const Yaml& list) { plan.teachers = names_in_list(as_list(list), faults); });
  read_key(node, "assistants", false, faults,
           [&](const Yaml& list) { plan.assistants = names_in_list(as_list(list), faults); });
  read_key(node, "late", false, faults, [&](const Yaml& late) { plan.course.late = late_policy_in(late); });
}

json::value problems_in_text(const std::string& text) {
  json::array problems;
  for (const std::string& word : split_names(replace_all(replace_all(text, " =", "="), "= ", "="))) {
    const std::size_t sign = word.find('=');
    problems.emplace_back(json::object{{"id", word.substr(0, sign)}});
    if (sign != std::string::npos) problems.back().as_object()["points"] = word.substr(sign + 1);
  }
  return problems;
}

json::object given_among(const Fields& fields, std::string_view keys) {
  json::object given;
  for (const std::string_view key : split_words(keys)) {
    if (fields.has(key)) given[key] = fields.values.at(key);
  }
  return given;
}

std::string logins_line(std::string_view key, const std::vector<User>& users) {
  std::vector<std::string> logins(users.size());
  std::ranges::transform(users, logins.begin(), [](const User& user) { return yaml_quoted(user.name); });
  return std::string(key) + ": [" + join(logins, ", ") + "]\n";
}

std::string homework_text(const Homework& homework) {
  std::vector<std::string> problems;
  problems.reserve(homework.problems.size());
  for (const auto& [id, points] : homework.problems)
    problems.push_back(points == hundred_percent ? id : "{id: " + id + ", points: " + to_text(points) + "}");
  return "  - id: " + yaml_quoted(homework.id) + "\n    title: " + yaml_quoted(homework.title) +
         "\n    opens: " + moment_text(homework.opens_at, homework.zone) +
         "\n    due: " + moment_text(homework.due_at, homework.zone) + "\n    problems: [" +
         join(problems, ", ") + "]\n    help: " + std::string(name_of(homework.help)) +
         "\n    editorials: " + std::string(name_of(homework.editorials)) + "\n";
}

}  // namespace

void CourseReader::read_whole(const Yaml& file) const {
  read_key(file, "id", true, faults, [&](const Yaml& id) {
    plan.id_place = id.where();
    if (!plan.course.id.empty() && plan.course.id != id_in(id))
      id.fail(message("course.other_id", plan.course.id));
    plan.course.id = id_in(id);
  });
  plan.course.late = {};
  read_course_settings(file, true, *this);
  Homework defaults;
  read_help(file, defaults, faults);
  std::vector<Homework> all;
  read_key(file, "homework", false, faults, [&](const Yaml& list) {
    for (const Yaml& item : as_list(list).one_or_many()) {
      if (all.size() <= most_homework)
        append_homework(item, homework_from(item, defaults, true, *this), all, faults);
    }
  });
  plan.course.homework = std::move(all);
}

void CourseReader::read_changes(const Yaml& changes) const { read_course_settings(changes, false, *this); }

void CourseReader::add_homework(const Yaml& settings) const {
  append_homework(settings, homework_from(settings, {}, true, *this), plan.course.homework, faults);
}

void CourseReader::change_homework(const std::string& id, const Yaml& changes) const {
  Homework& homework = *std::ranges::find(plan.course.homework, id, &Homework::id);
  homework = homework_from(changes, homework, false, *this);
}

Yaml course_node(const Fields& fields, const LatePolicy& current) {
  json::object given = given_among(fields, course_keys);
  for (const char* key : {"teachers", "assistants"}) {
    if (const json::value* names = fields.values.if_contains(key); names != nullptr && names->is_string())
      given[key] = json_texts(split_names(fields.bytes(key)));
  }
  if (!fields.values.contains("late_per_day") && !fields.values.contains("late_at_most"))
    return node_of_fields(given);
  if (fields.has("late")) throw BadInput(message("usage.conflict", "late", "late_per_day, late_at_most"));
  Fields late{current.at_most == 0 ? json::object() : late_json(current).as_object()};
  for (const std::string key : {"per_day", "at_most"}) {
    if (const json::value* value = fields.values.if_contains("late_" + key)) late.values[key] = *value;
  }
  const json::object policy = given_among(late, "per_day at_most");
  given["late"] = policy.empty() ? json::value("none") : json::value(policy);
  return node_of_fields(given);
}

Yaml homework_node(const Fields& fields) {
  json::object given = given_among(fields, homework_keys);
  for (const char* key : {"opens", "due"}) {
    if (fields.has(key)) given[key] = start_text(fields, key);
  }
  if (fields.has("problems") && given["problems"].is_string())
    given["problems"] = problems_in_text(fields.bytes("problems"));
  return node_of_fields(given);
}

json::value late_json(const LatePolicy& late) {
  if (late.at_most == 0) return nullptr;
  const Duration at_most = std::chrono::milliseconds(late.at_most);
  const bool is_unlimited = at_most == latest_work;
  return json::object{{"per_day", to_text(late.per_day) + "%"},
                      {"at_most", is_unlimited ? json::value() : json::value(to_span_text(at_most))}};
}

std::string course_file_text(const Course& course, const std::vector<User>& teachers,
                             const std::vector<User>& assistants) {
  std::string text = "format: 1\nid: " + yaml_quoted(course.id) + "\ntitle: " + yaml_quoted(course.title) +
                     "\n" + logins_line("teachers", teachers) + logins_line("assistants", assistants);
  if (course.late.at_most != 0) {
    const Fields late{late_json(course.late).as_object()};
    text += "late: {per_day: " + late.line("per_day") +
            (late.has("at_most") ? ", at_most: " + late.line("at_most") : "") + "}\n";
  }
  text += course.homework.empty() ? "homework: []\n" : "homework:\n";
  for (const Homework& homework : course.homework) text += homework_text(homework);
  return text;
}

}  // namespace judge

// Reads the settings of a course or of one homework, from a course file or from a request's fields. It also
// writes a course as such a file.
#pragma once

#include <functional>

#include "service/settings_file.hpp"
#include "store/courses/courses.hpp"

namespace judge {

// Errors in fields are reported in this order.
constexpr std::string_view course_keys = "format id title teachers assistants late help editorials homework";
constexpr std::string_view homework_keys = "id title opens due problems help editorials";

constexpr std::size_t most_homework = 100;
constexpr std::int64_t most_points = 10'000;

struct CoursePlan {
  Course course;  // as it was, until something is read into it
  Location id_place;
  // These have not been looked up yet. They are empty if they are to stay as they are.
  std::optional<std::vector<PlacedName>> teachers;
  std::optional<std::vector<PlacedName>> assistants;
  std::vector<Message> notices;
};

// Each function adds every error to `faults`, and changes the plan by what could be read.
struct CourseReader {
  CoursePlan& plan;
  Diagnostics& faults;
  std::function<std::string(const PlacedName&)> problem_id;  // throws BadInput

  // A setting that is left out gets its default.
  void read_whole(const Yaml& file) const;
  // A setting that is left out stays as it is.
  void read_changes(const Yaml& changes) const;
  void add_homework(const Yaml& settings) const;
  void change_homework(const std::string& id, const Yaml& changes) const;
};

// The same keys as in a file. A list of names may be text, and `late` may be given as `late_per_day` and
// `late_at_most`, of which a missing one stays as in `current`.
Yaml course_node(const Fields& fields, const LatePolicy& current);
// `problems` may be text such as "2178, 7576=200", and a field `zone` completes `opens` and `due`.
Yaml homework_node(const Fields& fields);

// Null if late work earns nothing.
json::value late_json(const LatePolicy& late);
std::string course_file_text(const Course& course, const std::vector<User>& teachers,
                             const std::vector<User>& assistants);

}  // namespace judge

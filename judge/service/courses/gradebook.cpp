#include "service/courses/gradebook.hpp"

#include "base/date_time.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"
#include "service/courses/class_work.hpp"
#include "service/courses/code_comments.hpp"
#include "service/courses/course_queries.hpp"

namespace judge {
namespace {

ClassWork class_work(Site& site, const Course& course, const CourseworkFilter& only = {}) {
  return site.database->read_snapshot([&](Connection& db) { return ClassWork(db, course, only); });
}

struct SearchedStudent {
  const Student* student = nullptr;
  std::vector<std::string> values;  // with each roster column also as "heading=value"
};

// A word that is someone's whole value must match a whole value. Otherwise the section "02" would find every
// student number from 2027.
void keep_matching(std::vector<SearchedStudent>& all, const std::string& word) {
  const auto has_whole = [&](const SearchedStudent& each) {
    return std::ranges::count(each.values, word) > 0;
  };
  const bool is_whole = std::ranges::any_of(all, has_whole);
  std::erase_if(all, [&](const SearchedStudent& each) {
    return is_whole ? !has_whole(each) : join(each.values, " ").find(word) == std::string::npos;
  });
}

std::vector<const Student*> matching_students(const ClassWork& work, const Fields& fields) {
  const std::string query = folded(fields.maybe_line("q").value_or(""));
  std::vector<SearchedStudent> all;
  for (const Student& student : work.students()) {
    std::vector<std::string>& values = all.emplace_back(SearchedStudent{&student}).values;
    if (query.empty()) continue;
    values = {folded(student.login), folded(student.name)};
    for (const auto& detail : student.details) {
      const std::string value = folded(detail.value().as_string());
      values.insert(values.end(), {value, folded(detail.key()).append("=").append(value)});
    }
  }
  for (const std::string_view word : split_words(query)) keep_matching(all, std::string(word));
  std::vector<const Student*> found(all.size());
  std::ranges::transform(all, found.begin(), &SearchedStudent::student);
  return found;
}

json::object student_json(const Student& student) {
  return {{"login", student.login}, {"name", student.name}, {"details", student.details}};
}

json::array detail_headings(const ClassWork& work) {
  json::array headings;
  for (const Student& student : work.students()) {
    for (const auto& detail : student.details) {
      if (const json::value heading(detail.key()); std::ranges::count(headings, heading) == 0)
        headings.push_back(heading);
    }
  }
  return headings;
}

json::object note_json(const AdjustmentNote& note) {
  return {{"reason", note.reason}, {"by", note.giver_name}, {"given_at", iso_time(note.given_at)}};
}

json::value override_json(const Adjustments& adjustments, const std::string& problem) {
  const auto found = adjustments.overrides.find(problem);
  return found == adjustments.overrides.end() ? json::value() : json::value(note_json(found->second.note));
}

json::value extension_json(const Adjustments& adjustments, const Homework& homework) {
  if (!adjustments.extension) return nullptr;
  const Millis due_at = adjustments.deadline(homework.due_at);
  json::object record = note_json(adjustments.extension->note);
  record.insert({{"due", local_time(due_at, homework.zone)}, {"due_at", iso_time(due_at)}});
  return record;
}

std::string_view progress_name(const ProblemGrade& grade) {
  const Decimal score = grade.best ? grade.best->attempt.score.value_or(Decimal()) : Decimal();
  if (score == hundred_percent && grade.best->days_late == 0) return "solved";
  if (grade.pending > 0) return "pending";
  if (!grade.best) return "untried";
  if (score == Decimal()) return "failed";
  if (grade.best->penalty == hundred_percent) return "too_late";
  return grade.best->days_late > 0 ? "late" : "partial";
}

json::object attempt_json(const ClassWork& work, const ValuedAttempt& valued) {
  const CourseSubmission& submission = work.submission(valued.attempt.id);
  return {{"id", submission.id},
          {"received_at", iso_time(submission.received_at)},
          {"verdict", submission.result == 0 ? json::value() : json::value(submission.verdict)},
          {"score", valued.attempt.score ? json_number(*valued.attempt.score) : json::value()},
          {"days_late", valued.days_late},
          {"penalty", json_number(valued.penalty)},
          {"earned", json_number(valued.earned)}};
}

// `record` has the homework's problems, or some of them. This adds the student's results to it and to them.
void add_results(json::object& record, const ClassWork& work, const StudentGrade& own,
                 const Homework& homework) {
  record.insert({{"earned", json_number(own.grade.earned)},
                 {"extension", extension_json(own.adjustments, homework)},
                 {"override", override_json(own.adjustments, "")}});
  for (std::size_t place = 0; json::value & problem : record.at("problems").as_array()) {
    const ProblemGrade& grade = own.grade.problems[place];
    problem.as_object().insert(
        {{"status", progress_name(grade)},
         {"earned", json_number(grade.earned)},
         {"tries", grade.attempts.size()},
         {"best", grade.best ? json::value(attempt_json(work, *grade.best)) : json::value()},
         {"override", override_json(own.adjustments, homework.problems[place++].id)}});
  }
}

json::object gradebook_row(const ClassWork& work, const Student& student, const Course& course) {
  json::object earned;
  Decimal total;
  std::int64_t pending = 0;
  json::array overridden;
  for (const Homework& homework : course.homework) {
    const StudentGrade own = work.grade_of(student, homework);
    const HomeworkGrade& grade = own.grade;
    if (!own.adjustments.overrides.empty()) overridden.emplace_back(homework.id);
    earned[homework.id] = json_number(grade.earned);
    total.millionths += grade.earned.millionths;
    for (const ProblemGrade& problem : grade.problems) pending += problem.pending;
  }
  json::object row = student_json(student);
  row.insert({{"homework", std::move(earned)},
              {"total", json_number(total)},
              {"pending", pending},
              {"overridden", std::move(overridden)}});
  return row;
}

// Of the homework that has opened.
json::value points_so_far(const Course& course) {
  Decimal sum;
  for (const Homework& homework : course.homework) {
    if (homework.opens_at <= course.now) sum.millionths += homework.points().millionths;
  }
  return json_number(sum);
}

json::object term_homework_json(const HomeworkRecords& records, const ClassWork& work,
                                const StudentGrade& own, const Homework& homework) {
  json::object record = records.of(homework, own.due_at);
  add_results(record, work, own, homework);
  for (std::size_t place = 0; json::value & problem : record.at("problems").as_array()) {
    json::array attempts;
    for (const ValuedAttempt& valued : own.grade.problems[place++].attempts)
      attempts.emplace_back(attempt_json(work, valued));
    problem.as_object()["submissions"] = std::move(attempts);
  }
  return record;
}

}  // namespace

json::object show_gradebook(Site& site, const Caller& caller, const Fields& fields) {
  const CourseAccess access = course_access(site, caller, fields, CourseRole::assistant);
  const Course& course = access.course;
  const ClassWork work = class_work(site, course);
  json::array columns;
  for (const Homework& homework : course.homework) {
    json::object column = homework_summary(course, homework, homework.due_at);
    column["points"] = json_number(homework.points());
    columns.emplace_back(std::move(column));
  }
  json::array rows;
  for (const Student* student : matching_students(work, fields))
    rows.emplace_back(gradebook_row(work, *student, course));
  json::object record{
      {"course", course.id}, {"points", points_so_far(course)}, {"columns", detail_headings(work)}};
  record["homework"] = std::move(columns);
  record["rows"] = std::move(rows);
  return record;
}

json::object show_homework_grades(Site& site, const Caller& caller, const Fields& fields) {
  const CourseAccess access = course_access(site, caller, fields, CourseRole::assistant);
  const Homework& homework = access.homework_in(fields);
  const ClassWork work = class_work(site, access.course, {.homework = homework.key});
  json::array problem_ids;
  for (const AssignedProblem& problem : homework.problems)
    problem_ids.emplace_back(json::object{{"id", problem.id}});
  json::array rows;
  std::vector<std::int64_t> solvers(homework.problems.size());
  for (const Student* student : matching_students(work, fields)) {
    const StudentGrade own = work.grade_of(*student, homework);
    json::object row = student_json(*student);
    row["problems"] = problem_ids;
    add_results(row, work, own, homework);
    rows.emplace_back(std::move(row));
    for (std::size_t place = 0; const ProblemGrade& grade : own.grade.problems) {
      solvers[place++] += std::ranges::any_of(grade.attempts,
                                              [](const ValuedAttempt& valued) {
                                                return valued.attempt.score == hundred_percent;
                                              })
                              ? 1
                              : 0;
    }
  }
  json::object record = HomeworkRecords(site, caller, access).of(homework, homework.due_at);
  for (std::size_t place = 0; json::value & problem : record.at("problems").as_array())
    problem.as_object()["solved_by"] = solvers[place++];
  record["rows"] = std::move(rows);
  return record;
}

json::object show_student_term(Site& site, const Caller& caller, const Fields& fields) {
  const bool is_own = caller.user && lower_case(caller.user->name) == lower_case(fields.line("login"));
  const CourseAccess access =
      course_access(site, caller, fields, is_own ? CourseRole::student : CourseRole::assistant);
  const Course& course = access.course;
  const HomeworkRecords records(site, caller, access);
  return site.database->read_snapshot([&](Connection& db) {
    const Student student = student_in(db, course, fields);
    const ClassWork work(db, course, {.user = student.user});
    json::array all;
    Decimal total;
    for (const Homework& homework : course.homework) {
      const StudentGrade own = work.grade_of(student, homework);
      all.emplace_back(term_homework_json(records, work, own, homework));
      total.millionths += own.grade.earned.millionths;
    }
    json::object record = student_json(student);
    // A teacher's notes in a roster are not meant for the student.
    if (!access.is_staff()) record.erase("details");
    record.insert({{"total", json_number(total)},
                   {"points", points_so_far(course)},
                   {"homework", std::move(all)},
                   {"comments", comments_json(comments::for_student(db, course.id, student.user), records)}});
    return record;
  });
}

}  // namespace judge

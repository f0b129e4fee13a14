#include "service/courses/code_comments.hpp"

#include "base/date_time.hpp"
#include "base/text/text.hpp"
#include "service/courses/class_work.hpp"
#include "service/courses/coursework_reader.hpp"
#include "service/submissions/submission_queries.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_comment = 4000;
constexpr std::size_t most_comments = 200;

json::object comment_json(const CodeComment& comment) {
  return {{"id", comment.id},
          {"course", comment.course},
          {"submission", comment.submission},
          {"problem", comment.problem},
          {"line", json_or_null(comment.line)},
          {"text", comment.text},
          {"login", comment.author_login},
          {"name", comment.author_name},
          {"from_staff", comment.author != comment.student},
          {"written_at", iso_time(comment.written_at)}};
}

// Empty if the caller may not read it. A student keeps the comments of a course that they have left.
std::optional<CourseRole> role_for_comment(Connection& db, const Caller& caller, const CodeComment& comment) {
  if (caller.id() == comment.student) return CourseRole::student;
  const std::optional<CourseAccess> access = find_course_access(db, caller, comment.course);
  return access && access->is_staff() ? std::optional(access->role) : std::nullopt;
}

bool may_delete(const Caller& caller, const CodeComment& comment, CourseRole role) {
  return role == CourseRole::teacher || comment.author == caller.id();
}

// What the submission earns in each homework that has its problem.
void add_homework_counted(json::array& all, Connection& db, const CourseAccess& access,
                          const StoredSubmission& submission) {
  const ClassWork work(db, access.course, {.user = submission.user});
  const Student& student = work.students().at(0);
  for (const Homework& homework : access.course.homework) {
    const StudentGrade own = work.grade_of(student, homework);
    for (const ProblemGrade& grade : own.grade.problems) {
      for (const ValuedAttempt& valued : grade.attempts) {
        if (valued.attempt.id != submission.id) continue;
        json::object record = homework_summary(access.course, homework, own.due_at);
        record.insert({{"course", access.course.id},
                       {"course_title", access.course.title},
                       {"login", student.login},
                       {"name", student.name},
                       {"is_staff", access.is_staff()},
                       {"days_late", valued.days_late},
                       {"penalty", json_number(valued.penalty)}});
        all.emplace_back(std::move(record));
      }
    }
  }
}

// That of the field `course`, or else of the latest comment that the caller can reply to, or else the first.
std::string course_for_comment(const std::vector<CourseAccess>& courses,
                               const std::vector<CodeComment>& earlier, const Fields& fields) {
  const auto is_open = [&](const std::string& id) {
    return std::ranges::any_of(courses, [&](const CourseAccess& access) { return access.course.id == id; });
  };
  if (courses.empty() || (fields.has("course") && !is_open(lower_case(fields.line("course")))))
    throw conflict(message("course.not_homework"));
  if (fields.has("course")) return lower_case(fields.line("course"));
  const auto latest = std::ranges::find_if(earlier.rbegin(), earlier.rend(), is_open, &CodeComment::course);
  return latest == earlier.rend() ? courses[0].course.id : latest->course;
}

}  // namespace

json::array comments_json(const std::vector<CodeComment>& all, const HomeworkRecords& records) {
  json::array list;
  for (const CodeComment& comment : all) {
    json::object record = comment_json(comment);
    record["problem_title"] = records.title_of(comment.problem);
    list.emplace_back(std::move(record));
  }
  return list;
}

json::object list_comments(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read_snapshot([&](Connection& db) {
    const StoredSubmission submission = readable_submission(db, caller, fields);
    json::array homework;
    for (const CourseAccess& access : courses_counting(db, caller, submission))
      add_homework_counted(homework, db, access, submission);
    json::array records;
    for (const CodeComment& comment : comments::on_submission(db, submission.id)) {
      const std::optional<CourseRole> role = role_for_comment(db, caller, comment);
      if (!role) continue;
      json::object record = comment_json(comment);
      record["may_delete"] = may_delete(caller, comment, *role);
      records.emplace_back(std::move(record));
    }
    return json::object{{"homework", std::move(homework)}, {"comments", std::move(records)}};
  });
}

json::object add_comment(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->write([&](Connection& db) {
    const StoredSubmission submission = readable_submission(db, caller, fields);
    const std::vector<CodeComment> earlier = comments::on_submission(db, submission.id);
    CodeComment comment{
        .course = course_for_comment(courses_counting(db, caller, submission), earlier, fields),
        .submission = submission.id,
        .text = fields.paragraphs("text", longest_comment),
        .author = caller.id()};
    if (earlier.size() >= most_comments) throw conflict(message("course.comment_count", most_comments));
    const std::string source = decode_text(submissions::source_of(db, submission.id));
    if (fields.has("line")) comment.line = fields.integer("line", 1, std::ssize(split_lines(source)));
    return comment_json(comments::add(db, comment));
  });
}

json::object delete_comment(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->write([&](Connection& db) {
    const StoredSubmission submission = readable_submission(db, caller, fields);
    const std::vector<CodeComment> all = comments::on_submission(db, submission.id);
    const auto comment = std::ranges::find(all, fields.id("comment"), &CodeComment::id);
    const std::optional<CourseRole> role =
        comment == all.end() ? std::nullopt : role_for_comment(db, caller, *comment);
    if (!role) throw not_found();
    if (!may_delete(caller, *comment, *role)) throw forbidden(message("course.not_your_comment"));
    comments::remove(db, comment->id);
    return json::object{{"deleted", true}, {"submission", submission.id}};
  });
}

json::object list_questions(Site& site, const Caller& caller, const Fields& fields) {
  const CourseAccess access = course_access(site, caller, fields, CourseRole::assistant);
  const HomeworkRecords records(site, caller, access);
  return {{"questions", comments_json(site.database->read(comments::unanswered, access.course.id), records)}};
}

}  // namespace judge

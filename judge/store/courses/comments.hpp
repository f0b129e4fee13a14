// What a student and the staff of a course write to each other about a submission.
#pragma once

#include "store/engine/database.hpp"

namespace judge {

struct CodeComment {
  std::string course;
  Id submission = 0;
  std::optional<std::int64_t> line;  // empty if it is about the whole submission
  std::string text;
  std::optional<Id> author;
  // The store sets the remaining members.
  Id id = 0;
  Millis written_at = 0;
  std::string author_login;
  std::string author_name;
  Id student = 0;  // who sent the submission
  std::string problem;
};

namespace comments {

CodeComment add(Connection& db, const CodeComment& comment);
void remove(Connection& db, Id id);
// The oldest first.
std::vector<CodeComment> on_submission(Connection& db, Id submission);
// Those on one student's submissions, the newest first.
std::vector<CodeComment> for_student(Connection& db, std::string_view course, Id student);
// Each comment of an enrolled student that is the latest on its submission, the oldest first.
std::vector<CodeComment> unanswered(Connection& db, std::string_view course);

}  // namespace comments
}  // namespace judge

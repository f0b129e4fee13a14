// Comments on a submission that is homework. Its student and the staff of that course write and read them,
// and nobody else: not the problem's setter, a teammate, or the staff of the student's other courses.
#pragma once

#include "service/courses/course_queries.hpp"
#include "store/courses/comments.hpp"

namespace judge {

json::array comments_json(const std::vector<CodeComment>& all, const HomeworkRecords& records);

// Also says which homework the submission counts for.
UseCase list_comments;
UseCase add_comment;
// For its author, and for a teacher.
UseCase delete_comment;
// For staff: the students' comments that have no reply yet.
UseCase list_questions;

}  // namespace judge

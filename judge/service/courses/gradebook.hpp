// The grades of a course: the whole class, one homework in detail, or one student's term with its reasons.
#pragma once

#include "service/site.hpp"

namespace judge {

// These two are for staff. The field `q` keeps the students whose login, name or roster columns have its
// words.
UseCase show_gradebook;
UseCase show_homework_grades;
// For staff, and for that student.
UseCase show_student_term;

}  // namespace judge

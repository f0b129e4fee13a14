// What staff change for one student: their enrolment, their deadline and their points.
#pragma once

#include "service/courses/course_access.hpp"

namespace judge {

// Returns false if the user is one of the course's staff, who cannot be its students.
bool enrol_student(Connection& db, const Caller& caller, const Course& course, const User& user,
                   const std::string& full_name = "", json::object details = {});

// Takes the `logins` of accounts that exist.
UseCase enrol_students;
UseCase remove_student;

// Assistants may use these two. Like the next two, they return the student's term.
UseCase extend_deadline;
UseCase cancel_extension;
// For one `problem`, or else for the whole homework.
UseCase override_grade;
UseCase cancel_override;

}  // namespace judge

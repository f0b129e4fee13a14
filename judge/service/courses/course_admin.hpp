// Creating and changing a course and its homework.
#pragma once

#include "service/site.hpp"

namespace judge {

// Takes the text of a course `file`, or the same keys as fields.
UseCase create_course;
// Takes a whole course `file`, or the fields that are to change.
UseCase change_course;
// For another term. The copy has the settings, the teachers and the homework, with its dates moved.
UseCase copy_course;
UseCase delete_course;
NamedFile file_of_course(Site& site, const Caller& caller, const Fields& fields);

UseCase add_homework;
UseCase change_homework;
UseCase delete_homework;

}  // namespace judge

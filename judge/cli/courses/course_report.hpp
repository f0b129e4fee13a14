// The API's records of courses, as text for a terminal.
#pragma once

#include "cli/console.hpp"
#include "service/fields.hpp"

namespace judge {

std::string course_report(const Fields& course, const std::string& origin, const Console& console);
std::string course_list_report(const json::object& all, const Console& console);
std::string gradebook_report(const json::object& book, const Console& console);
std::string homework_report(const json::object& homework, const Console& console);
std::string term_report(const json::object& term, const Console& console);
std::string term_homework_report(const json::object& term, const std::string& homework_id,
                                 const Console& console);
std::string class_mistakes_report(const json::object& record, const Console& console);
std::string comments_report(const json::value& comments, const Console& console);

}  // namespace judge

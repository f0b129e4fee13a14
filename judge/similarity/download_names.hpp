// The names that Moodle and Canvas give to the files in a download of an assignment.
#pragma once

#include <string>
#include <vector>

namespace judge {

// For each path, a text that is the same for the files of one student. It is the path itself unless that has
// a student's name and number, as these do:
//
//   week1/Kim Minsu_10234_assignsubmission_file/Main.java    week1/Kim Minsu_10234
//   week1/kimminsu_LATE_4821_990154_Main.java                week1/kimminsu_4821
std::vector<std::string> students_in_download(const std::vector<std::string>& paths);

}  // namespace judge

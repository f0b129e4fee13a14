// Many learners read their input from a file such as input.txt, and forget to remove that line. Where it is
// allowed, such a program gets each test under the name that it opens, and a warning.
//
// The source alone does not show this: a program may only test for the file, or open it only when it is not
// judged. So the program is first run without the file, and gets it only if that run fails for want of it.
#pragma once

#include <string>
#include <vector>

#include "grading/judged_run.hpp"
#include "sandbox/pool.hpp"

namespace judge {

// The value for `Source::input_files`: empty unless the solution needs a file. It is run on the first tests
// only, and not at all if its source names no file. With `only`, it is run on that test instead.
std::vector<std::string> input_files_needed(SlotPool& pool, TestSet& tests, const Solution& solution,
                                            const Test* only = nullptr);

// What to tell its author. Empty if there are no files.
Message input_file_warning(const std::vector<std::string>& input_files);

}  // namespace judge

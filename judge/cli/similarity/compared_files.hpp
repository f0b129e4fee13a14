// The files that `similarity` compares, and whose they are.
#pragma once

#include <string>
#include <vector>

#include "cli/context.hpp"
#include "similarity/check.hpp"

namespace judge {

struct ComparedFiles {
  std::vector<std::string> names;  // of each source, in UTF-8
  std::vector<ComparedSource> sources;
  std::vector<ComparedSource> starters;
};

// Reads each PATH, `--starter` and `--problem`. A file inside a folder or a zip that cannot be read is
// reported and left out. Throws BadInput if a path that the user named cannot be read, or there are fewer
// than two students.
ComparedFiles read_compared_files(Context& context, const Arguments& arguments);

}  // namespace judge

// Rows of problems, from this machine's catalogue or from a server's reply.
#pragma once

#include <string>
#include <vector>

#include "cli/context.hpp"

namespace judge {

// The records that --json prints.
json::array problem_rows(const std::vector<ProblemSummary>& problems, const Curriculum& curriculum,
                         Locale locale);

// It has a column for the learner's progress if the rows have that.
std::string problem_table(const json::array& rows, bool with_tags, const Console& console);

// "★★☆☆☆", or "" for 0.
std::string difficulty_stars(std::int64_t difficulty);

inline Argument show_tags_option() {
  return {"--show-tags", Argument::Kind::flag, message("help.show_tags")};
}

}  // namespace judge

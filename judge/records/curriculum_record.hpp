#pragma once

#include "base/formats/json.hpp"
#include "problem/listing/next_problem.hpp"

namespace judge {

// Adds `tag_names` to a record that has `tags`: the name of each, in the same order.
void add_tag_names(json::object& record, const Curriculum& curriculum, Locale locale);

// One row of a list of tracks. `problems` are those of the track that the learner may see.
json::object track_json(const Track& track, const std::vector<ProblemSummary>& problems,
                        const StudyProgress& progress, Locale locale);
// A row for each track that has any of the available problems.
json::array tracks_json(const Curriculum& curriculum, const std::vector<ProblemSummary>& available,
                        const StudyProgress& progress, Locale locale);

}  // namespace judge

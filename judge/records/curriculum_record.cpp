#include "records/curriculum_record.hpp"

#include <algorithm>

namespace judge {

void add_tag_names(json::object& record, const Curriculum& curriculum, Locale locale) {
  json::array names;
  for (const json::value& tag : record.at("tags").as_array())
    names.emplace_back(curriculum.name_of_tag(std::string(tag.as_string()), locale));
  record["tag_names"] = std::move(names);
}

json::object track_json(const Track& track, const std::vector<ProblemSummary>& problems,
                        const StudyProgress& progress, Locale locale) {
  const auto is_solved = [&](const ProblemSummary& problem) { return progress.solved.contains(problem.id); };
  json::object record{{"id", track.id},
                      {"title", track.title.in(locale)},
                      {"description", track.description.in(locale)},
                      {"total", problems.size()},
                      {"solved", std::ranges::count_if(problems, is_solved)},
                      {"next", nullptr}};
  if (const std::optional<ProblemSummary> next = next_among(problems, progress))
    record["next"] = json::object{{"id", next->id}, {"title", next->title.in(locale)}};
  return record;
}

json::array tracks_json(const Curriculum& curriculum, const std::vector<ProblemSummary>& available,
                        const StudyProgress& progress, Locale locale) {
  json::array records;
  for (const Track& track : curriculum.tracks) {
    const std::vector<ProblemSummary> problems = problems_of(track, available);
    if (!problems.empty()) records.emplace_back(track_json(track, problems, progress, locale));
  }
  return records;
}

}  // namespace judge

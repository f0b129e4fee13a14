// The study tracks, from config/tracks.yaml, and the names of the tags, from config/tags.yaml.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/formats/yaml.hpp"
#include "problem/listing/summary.hpp"

namespace judge {

// Problems on one subject, in the order in which to solve them.
struct Track {
  std::string id;
  Translated title;
  Translated description;
  std::vector<std::string> problems;  // ids or aliases
};

struct Curriculum {
  std::vector<Track> tracks;
  std::map<std::string, Translated> tag_names;

  // Null if there is none.
  [[nodiscard]] const Track* find_track(std::string_view id) const;
  // Says that there is no such track, and which one may be meant.
  [[nodiscard]] Message unknown_track(const std::string& id) const;
  // The tag itself if it has no name.
  [[nodiscard]] std::string name_of_tag(const std::string& tag, Locale locale) const;
};

// An entry of a later file replaces an earlier one with the same key. A track with no problems is dropped.
// Throws BadInput.
Curriculum read_curriculum(const std::vector<Yaml>& track_files, const std::vector<Yaml>& tag_files);

// The problem with this id, or else with this alias. Null if there is none.
const ProblemSummary* problem_named(std::string_view name, const std::vector<ProblemSummary>& available);

// The track's problems in its order, each once. Those that are not available are left out.
std::vector<ProblemSummary> problems_of(const Track& track, const std::vector<ProblemSummary>& available);

}  // namespace judge

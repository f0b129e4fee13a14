#include "problem/listing/curriculum.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "problem/aliases.hpp"

namespace judge {
namespace {

// The id is part of an address.
std::string read_track_id(const Yaml& key) {
  const auto is_allowed = [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; };
  if (key.text().empty() || !std::ranges::all_of(key.text(), is_allowed))
    key.fail(message("track.bad_id", abbreviated(key.text())));
  return key.text();
}

Track read_track(const Yaml::Entry& entry) {
  const Yaml& keys = entry.value;
  keys.allow_keys("title description problems");
  Track track{read_track_id(entry.key), {}, {}, keys.at("problems").texts()};
  if (!track.problems.empty()) track.title = keys.at("title").translated();
  if (const Yaml* description = keys.find("description")) track.description = description->translated();
  return track;
}

const std::vector<Yaml::Entry>& entries_under(std::string_view key, const Yaml& file) {
  file.require_format(1);
  file.allow_keys("format " + std::string(key));
  return file.at(key).entries();
}

}  // namespace

const Track* Curriculum::find_track(std::string_view id) const {
  const auto found = std::ranges::find(tracks, id, &Track::id);
  return found == tracks.end() ? nullptr : &*found;
}

Message Curriculum::unknown_track(const std::string& id) const {
  std::vector<std::string> ids(tracks.size());
  std::ranges::transform(tracks, ids.begin(), &Track::id);
  const Message unknown = message("track.unknown", abbreviated(id));
  return ids.empty() ? unknown : with_suggestion(unknown, id, ids);
}

std::string Curriculum::name_of_tag(const std::string& tag, Locale locale) const {
  const auto found = tag_names.find(tag);
  return found == tag_names.end() ? tag : found->second.in(locale);
}

Curriculum read_curriculum(const std::vector<Yaml>& track_files, const std::vector<Yaml>& tag_files) {
  Curriculum curriculum;
  std::vector<Track>& tracks = curriculum.tracks;
  for (const Yaml& file : track_files) {
    for (const Yaml::Entry& entry : entries_under("tracks", file)) {
      Track track = read_track(entry);
      const auto earlier = std::ranges::find(tracks, track.id, &Track::id);
      (earlier == tracks.end() ? tracks.emplace_back() : *earlier) = std::move(track);
    }
  }
  std::erase_if(tracks, [](const Track& track) { return track.problems.empty(); });
  for (const Yaml& file : tag_files) {
    for (const auto& [tag, name] : entries_under("tags", file))
      curriculum.tag_names[tag.text()] = name.translated();
  }
  return curriculum;
}

const ProblemSummary* problem_named(std::string_view name, const std::vector<ProblemSummary>& available) {
  auto found = std::ranges::find(available, name, &ProblemSummary::id);
  if (found == available.end()) {
    found = std::ranges::find_if(
        available, [&](const ProblemSummary& each) { return has_alias(each.aliases, std::string(name)); });
  }
  return found == available.end() ? nullptr : &*found;
}

std::vector<ProblemSummary> problems_of(const Track& track, const std::vector<ProblemSummary>& available) {
  std::vector<ProblemSummary> problems;
  for (const std::string& name : track.problems) {
    const ProblemSummary* problem = problem_named(name, available);
    if (problem != nullptr && std::ranges::count(problems, problem->id, &ProblemSummary::id) == 0)
      problems.push_back(*problem);
  }
  return problems;
}

}  // namespace judge

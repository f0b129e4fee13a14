#include "similarity/shortlist.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "similarity/linked_sets.hpp"

namespace judge {
namespace {

// Leaves each student's first source in each group, and links their others to it.
void merge_versions(std::vector<SourceGroup>& groups, const SimilarityCheck& check, LinkedSets& linked) {
  for (SourceGroup& group : groups) {
    std::map<std::size_t, std::size_t> first_of_student;
    SourceGroup kept;
    for (const std::size_t source : group) {
      const auto [first, is_new] = first_of_student.emplace(check.sources()[source].student, source);
      linked.link(first->second, source);
      if (is_new) kept.push_back(source);
    }
    group = std::move(kept);
  }
}

}  // namespace

Shortlist shortlist_of(const SimilarityCheck& check, OwnSources own, std::size_t most_pairs) {
  const std::vector<ComparedSource>& sources = check.sources();
  Shortlist list{.groups = check.groups(), .common_sources = check.common_sources()};
  std::vector<std::optional<std::size_t>> group_of(sources.size());
  for (std::size_t group = 0; group < list.groups.size(); ++group) {
    for (const std::size_t source : list.groups[group]) group_of[source] = group;
  }
  LinkedSets linked(sources.size());
  if (own == OwnSources::versions) {
    merge_versions(list.groups, check, linked);
    merge_versions(list.common_sources, check, linked);
  }

  std::vector<std::size_t> pairs_of_group(list.groups.size());
  std::set<std::pair<std::size_t, std::size_t>> paired_students;
  for (const SimilarPair& pair : check.pairs()) {
    const bool is_first =
        paired_students.insert(std::minmax(sources[pair.a].student, sources[pair.b].student)).second;
    if (own == OwnSources::versions && !is_first) continue;
    const auto group = group_of[pair.a] == group_of[pair.b] ? group_of[pair.a] : std::nullopt;
    if (group) {
      if (linked.find(pair.a) == linked.find(pair.b) ||
          pairs_of_group[*group]++ >= Shortlist::most_pairs_of_group)
        continue;
      linked.link(pair.a, pair.b);
    }
    if (list.pairs.size() < most_pairs) {
      list.pairs.push_back({pair, group});
    } else {
      ++list.left_out;
    }
  }
  return list;
}

}  // namespace judge

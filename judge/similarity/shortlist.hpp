// The part of a check that a person reads. Ten students who share one source make 45 pairs, which would push
// the other pairs off the list, so a group is listed with only a few pairs that link its members.
#pragma once

#include <optional>
#include <vector>

#include "similarity/check.hpp"

namespace judge {

struct ListedPair {
  SimilarPair pair;
  std::optional<std::size_t> group;  // its place in the groups, if both sources are in one
};

struct Shortlist {
  static constexpr std::size_t most_pairs_of_group = 10;

  std::vector<ListedPair> pairs;  // the highest first
  std::size_t left_out = 0;       // the pairs that a longer list would add
  std::vector<SourceGroup> groups;
  std::vector<SourceGroup> common_sources;
};

// What the several sources of one student are.
enum class OwnSources {
  files,     // different programs, each of which is listed
  versions,  // attempts at one problem. Two students are listed once, with their closest pair
};

// A shorter list is the start of a longer one.
Shortlist shortlist_of(const SimilarityCheck& check, OwnSources own, std::size_t most_pairs);

}  // namespace judge

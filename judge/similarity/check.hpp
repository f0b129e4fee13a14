// Finds the sources of a class that are most like each other.
//
// Each source becomes a set of features (reading/features.hpp). A feature weighs more the fewer students have
// it, and nothing if it is in the starter code or most of the class has it. The similarity of two sources is
// the weight that they share over the mean of their weights. Students who share one source would make its
// features look common, so a first pass finds the sources that are nearly the same, and those count as one.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "similarity/closest_pairs.hpp"
#include "similarity/passages.hpp"
#include "similarity/reading/lexicon.hpp"

namespace judge {

struct ComparedSource {
  std::string text;  // as decode_text gives it
  const Lexicon* lexicon = nullptr;
  std::size_t student =
      0;  // less than the number of sources. The sources of one student, or of one team, are never paired
};

// The places of some sources, in rising order.
using SourceGroup = std::vector<std::size_t>;

// Time and memory are proportional to the total length of the sources.
class SimilarityCheck {
 public:
  // Sources that are linked by pairs of at least this similarity are a group.
  static constexpr double group_similarity = 0.8;
  // With fewer students, the check can hardly tell what is common.
  static constexpr std::size_t few_students = 10;

  // The `student` of a starter is not used.
  SimilarityCheck(std::vector<ComparedSource> sources, const std::vector<ComparedSource>& starters);

  [[nodiscard]] const std::vector<ComparedSource>& sources() const { return sources_; }
  [[nodiscard]] std::size_t student_count() const;
  // The highest first. None has the similarity 0.
  [[nodiscard]] const std::vector<SimilarPair>& pairs() const { return pairs_; }
  // The groups that have sources of three or more students, the largest first.
  [[nodiscard]] std::vector<SourceGroup> groups() const;
  // Sources that are the same, from most of a class that is not small. They are treated as starter code.
  [[nodiscard]] const std::vector<SourceGroup>& common_sources() const { return common_sources_; }
  // The median, over the students, of the highest similarity of each. A pair means little unless it is well
  // above this.
  [[nodiscard]] double typical_similarity() const;

  // These two take any two sources, also if they are not among the pairs.
  [[nodiscard]] double similarity(std::size_t a, std::size_t b) const;
  [[nodiscard]] SharedCode shared_code(std::size_t a, std::size_t b) const;

 private:
  // A number for each source, which is the same for those that count as one.
  using Origins = std::vector<std::size_t>;
  // The weight of a feature for each number of students who have it.
  using WeightScale = std::vector<std::int32_t>(std::size_t class_size);

  [[nodiscard]] std::size_t students_in(const SourceGroup& group) const;
  [[nodiscard]] Origins equal_sources() const;
  [[nodiscard]] Origins linked_sources(const Origins& equal) const;
  void find_common_sources(const Origins& equal);
  void weigh(const Origins& origins, WeightScale& scale_for);

  std::vector<ComparedSource> sources_;
  std::vector<std::size_t> students_;  // of each source
  FeatureIndex index_;
  std::vector<bool> is_given_;  // for each feature, whether it is in a starter or a common source
  FeatureWeights weights_;
  std::vector<SimilarPair> pairs_;
  std::vector<SourceGroup> common_sources_;
};

}  // namespace judge

// Finds each source's closest partners without comparing all pairs. The index gives the sources that share
// its rarest features, and only the best of those are compared in full.
#pragma once

#include <cstdint>
#include <vector>

#include "similarity/feature_index.hpp"

namespace judge {

// Weights are integers, so that a result does not depend on the order of the sources.
struct FeatureWeights {
  static constexpr std::int32_t full = 1000;  // of a feature that at most two students have

  std::vector<std::int32_t> of_feature;
  std::vector<std::int64_t> of_source;  // the sum over its features
  std::vector<double> power;            // to which the similarities of each source are raised

  // Of two sources that share features of that weight: from 0 to 1, in thousandths.
  [[nodiscard]] double similarity(std::size_t a, std::size_t b, std::int64_t shared) const;
};

struct SimilarPair {
  std::size_t a = 0;  // the places of the sources in the list; `a` is the lower
  std::size_t b = 0;
  double similarity = 0;

  bool operator==(const SimilarPair&) const = default;
};

// Each source is paired with the closest source of at most this many other students.
constexpr std::size_t most_partners = 10;

// The highest first, and none with the similarity 0. `students` has a number for each source, which is less
// than the number of sources. The work for one source does not grow with the number of sources.
std::vector<SimilarPair> closest_pairs(const FeatureIndex& index, const FeatureWeights& weights,
                                       const std::vector<std::size_t>& students);

}  // namespace judge

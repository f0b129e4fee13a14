#include "similarity/closest_pairs.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace judge {
namespace {

// For each source: how many entries of the index are read, and how many sources are then compared in full.
constexpr std::size_t most_entries = 12'000;
constexpr std::size_t most_candidates = 30;

// Sources with less weight than this, which is that of one or two unusual lines, prove little even if they
// are equal.
constexpr std::int64_t least_weight = std::int64_t{12} * FeatureWeights::full;

bool ranks_before(const SimilarPair& one, const SimilarPair& other) {
  return std::tie(other.similarity, one.a, one.b) < std::tie(one.similarity, other.a, other.b);
}

class PartnerSearch {
 public:
  PartnerSearch(const FeatureIndex& index, const FeatureWeights& weights,
                const std::vector<std::size_t>& students)
      : index_(index),
        weights_(weights),
        students_(students),
        shared_(index.source_count()),
        own_weights_(index.feature_count()) {}

  void add_partners(std::size_t source, std::vector<SimilarPair>& pairs) {
    std::vector<SimilarPair> found = candidates_for(source);
    compare_in_full(source, found);
    std::ranges::sort(found, ranks_before);
    std::vector<std::size_t> partners;
    for (const SimilarPair& pair : found) {
      if (partners.size() == most_partners || pair.similarity <= 0) break;
      if (std::ranges::count(partners, students_[pair.b]) > 0) continue;
      partners.push_back(students_[pair.b]);
      pairs.push_back({std::min(pair.a, pair.b), std::max(pair.a, pair.b), pair.similarity});
    }
  }

 private:
  // In each, `a` is the source, and the similarity counts only its rarest features.
  std::vector<SimilarPair> candidates_for(std::size_t source) {
    std::vector<SimilarPair> found;
    std::size_t entries = 0;
    for (const std::uint32_t feature : index_.features_of(source)) {
      const std::int32_t weight = weights_.of_feature[feature];
      const std::span<const std::uint32_t> holders = index_.sources_with(feature);
      if (weight == 0 || holders.size() == 1) continue;
      for (const std::uint32_t other : holders.first(std::min(holders.size(), most_entries))) {
        if (shared_[other] == 0) found.push_back({source, other});
        shared_[other] += weight;
      }
      entries += holders.size();
      if (entries >= most_entries) break;
    }
    for (SimilarPair& pair : found) {
      pair.similarity = static_cast<double>(std::exchange(shared_[pair.b], 0)) /
                        static_cast<double>(weights_.of_source[source] + weights_.of_source[pair.b]);
    }
    std::erase_if(found, [&](const SimilarPair& pair) { return students_[pair.b] == students_[source]; });
    if (found.size() > most_candidates) {
      std::ranges::nth_element(found, found.begin() + most_candidates, ranks_before);
      found.resize(most_candidates);
    }
    return found;
  }

  void compare_in_full(std::size_t source, std::vector<SimilarPair>& candidates) {
    for (const std::uint32_t feature : index_.features_of(source))
      own_weights_[feature] = weights_.of_feature[feature];
    for (SimilarPair& pair : candidates) {
      std::int64_t shared = 0;
      for (const std::uint32_t feature : index_.features_of(pair.b)) shared += own_weights_[feature];
      pair.similarity = weights_.similarity(pair.a, pair.b, shared);
    }
    for (const std::uint32_t feature : index_.features_of(source)) own_weights_[feature] = 0;
  }

  const FeatureIndex& index_;
  const FeatureWeights& weights_;
  const std::vector<std::size_t>& students_;
  // These two are all 0 between calls.
  std::vector<std::int64_t> shared_;       // for each source
  std::vector<std::int32_t> own_weights_;  // for each feature
};

}  // namespace

double FeatureWeights::similarity(std::size_t a, std::size_t b, std::int64_t shared) const {
  const std::int64_t both = std::max(of_source[a] + of_source[b], 2 * least_weight);
  const double share = static_cast<double>(2 * shared) / static_cast<double>(both);
  return std::floor(1000 * std::pow(share, power[a])) / 1000;
}

std::vector<SimilarPair> closest_pairs(const FeatureIndex& index, const FeatureWeights& weights,
                                       const std::vector<std::size_t>& students) {
  std::vector<SimilarPair> pairs;
  PartnerSearch search(index, weights, students);
  for (std::size_t source = 0; source < index.source_count(); ++source) search.add_partners(source, pairs);
  std::ranges::sort(pairs, ranks_before);
  pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
  return pairs;
}

}  // namespace judge

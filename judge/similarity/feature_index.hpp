// Which sources have each feature, and which features each source has.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace judge {

// Features and sources are numbered from 0. Building takes time proportional to the features of all sources.
class FeatureIndex {
 public:
  // Adds the next source. A hash may be repeated.
  void add_source(const std::vector<std::uint64_t>& hashes);
  // Call it once, after the last source and before anything below.
  void finish();

  [[nodiscard]] std::size_t source_count() const { return features_.size(); }
  [[nodiscard]] std::size_t feature_count() const { return hashes_.size(); }
  [[nodiscard]] std::optional<std::uint32_t> find(std::uint64_t hash) const;
  // Those that the fewest sources have come first. Sources with the same features have equal lists.
  [[nodiscard]] const std::vector<std::uint32_t>& features_of(std::size_t source) const {
    return features_[source];
  }
  // In rising order.
  [[nodiscard]] std::span<const std::uint32_t> sources_with(std::uint32_t feature) const {
    return std::span(sources_).subspan(starts_[feature], starts_[feature + 1] - starts_[feature]);
  }

 private:
  struct Tally {
    std::uint32_t sources = 0;
    std::uint32_t last_source = 0;
  };

  [[nodiscard]] std::size_t slot_of(std::uint64_t hash) const;
  void fill_slots(std::size_t count);

  // A hash table with open addressing, as std::unordered_map would take most of a check's time.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(1024);  // a feature plus 1, or 0
  std::vector<std::uint64_t> hashes_;
  std::vector<Tally> tallies_;  // of each feature, until `finish`
  std::vector<std::vector<std::uint32_t>> features_;
  std::vector<std::uint32_t> sources_;  // the lists of all features, one after another
  std::vector<std::size_t> starts_;     // of each of those lists
};

}  // namespace judge

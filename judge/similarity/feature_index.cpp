#include "similarity/feature_index.hpp"

namespace judge {

std::size_t FeatureIndex::slot_of(std::uint64_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = hash & mask;
  while (slots_[slot] != 0 && hashes_[slots_[slot] - 1] != hash) slot = (slot + 1) & mask;
  return slot;
}

void FeatureIndex::fill_slots(std::size_t count) {
  slots_.assign(count, 0);
  for (std::uint32_t feature = 0; feature < hashes_.size(); ++feature)
    slots_[slot_of(hashes_[feature])] = feature + 1;
}

std::optional<std::uint32_t> FeatureIndex::find(std::uint64_t hash) const {
  const std::uint32_t found = slots_[slot_of(hash)];
  return found == 0 ? std::nullopt : std::optional(found - 1);
}

void FeatureIndex::add_source(const std::vector<std::uint64_t>& hashes) {
  const auto source = static_cast<std::uint32_t>(features_.size());
  std::vector<std::uint32_t>& own = features_.emplace_back();
  own.reserve(hashes.size());
  for (const std::uint64_t hash : hashes) {
    if (2 * hashes_.size() >= slots_.size()) fill_slots(4 * slots_.size());
    std::uint32_t& slot = slots_[slot_of(hash)];
    if (slot == 0) {
      hashes_.push_back(hash);
      tallies_.emplace_back();
      slot = static_cast<std::uint32_t>(hashes_.size());
    }
    Tally& tally = tallies_[slot - 1];
    if (tally.sources > 0 && tally.last_source == source) continue;
    tally = {tally.sources + 1, source};
    own.push_back(slot - 1);
  }
}

void FeatureIndex::finish() {
  starts_.assign(feature_count() + 1, 0);
  for (std::size_t feature = 0; feature < feature_count(); ++feature)
    starts_[feature + 1] = starts_[feature] + tallies_[feature].sources;
  sources_.resize(starts_.back());
  std::vector<std::size_t> next = starts_;
  for (std::uint32_t source = 0; source < source_count(); ++source) {
    for (const std::uint32_t feature : features_[source]) sources_[next[feature]++] = source;
    features_[source].clear();
  }

  std::vector<std::vector<std::uint32_t>> by_count(source_count() + 1);
  for (std::uint32_t feature = 0; feature < feature_count(); ++feature)
    by_count[tallies_[feature].sources].push_back(feature);
  for (const std::vector<std::uint32_t>& equally_rare : by_count) {
    for (const std::uint32_t feature : equally_rare) {
      for (const std::uint32_t source : sources_with(feature)) features_[source].push_back(feature);
    }
  }
  tallies_ = {};
}

}  // namespace judge

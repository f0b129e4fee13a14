#include "similarity/check.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "similarity/linked_sets.hpp"
#include "similarity/reading/features.hpp"

namespace judge {
namespace {

// Up to this many students who share a source are reported as a group, even if they are most of the class.
constexpr std::size_t largest_small_group = 15;

// Counts the different labels that some sources have.
class LabelCounter {
 public:
  explicit LabelCounter(const std::vector<std::size_t>& labels) : labels_(labels), seen_in_(labels.size()) {}

  std::size_t count(std::span<const std::uint32_t> sources) {
    ++round_;
    std::size_t different = 0;
    for (const std::uint32_t source : sources) {
      std::size_t& seen_in = seen_in_[labels_[source]];
      different += static_cast<std::size_t>(seen_in != round_);
      seen_in = round_;
    }
    return different;
  }

 private:
  const std::vector<std::size_t>& labels_;
  std::vector<std::size_t> seen_in_;
  std::size_t round_ = 0;
};

// The weight of a feature for each number of students who have it. It falls from full, for two students, to
// nothing for more than half of the class. A small class is taken to have more students, who have none of
// its features: otherwise, all that two students share would be common.
std::vector<std::int32_t> weights_by_rarity(std::size_t class_size) {
  const double half = std::max(static_cast<double>(class_size) / 2, 4.0);
  std::vector<std::int32_t> weights(class_size + 1);
  for (std::size_t holders = 0; holders <= class_size; ++holders) {
    const double others = std::max(static_cast<double>(holders) - 1, 1.0);
    const double share = std::max(1 - std::log(others) / std::log(half), 0.0);
    weights[holders] = static_cast<std::int32_t>(std::lround(share * FeatureWeights::full));
  }
  return weights;
}

// For finding the sources that are nearly the same. Every feature has the full weight, unless more students
// have it than a group can have.
std::vector<std::int32_t> flat_weights(std::size_t class_size) {
  const std::size_t largest_group =
      std::max(class_size / 2, std::min(largest_small_group, 3 * class_size / 4));
  std::vector<std::int32_t> weights(class_size + 1);
  std::fill_n(weights.begin(), largest_group + 1, FeatureWeights::full);
  return weights;
}

// In a small class, much of what two students share is common code that cannot be recognised as such: two
// unrelated searches then share about half of their weight. A power of up to 2 makes up for that.
double power_for(std::size_t class_size) {
  constexpr std::size_t few = SimilarityCheck::few_students;
  return 1 + (static_cast<double>(few - std::clamp<std::size_t>(class_size, 2, few)) / (few - 2));
}

std::vector<SourceGroup> groups_of(const std::vector<std::size_t>& origins) {
  std::vector<SourceGroup> groups(origins.size());
  for (std::size_t source = 0; source < origins.size(); ++source) groups[origins[source]].push_back(source);
  std::erase_if(groups, [](const SourceGroup& group) { return group.size() < 2; });
  std::ranges::stable_sort(groups, std::greater(), &SourceGroup::size);
  return groups;
}

std::map<const Lexicon*, std::vector<std::uint32_t>> by_lexicon(const std::vector<ComparedSource>& sources) {
  std::map<const Lexicon*, std::vector<std::uint32_t>> places;
  for (std::uint32_t source = 0; source < sources.size(); ++source)
    places[sources[source].lexicon].push_back(source);
  return places;
}

std::vector<std::uint64_t> features_in(const ComparedSource& source) {
  return features_of(tokens_of(source.text, *source.lexicon), *source.lexicon);
}

}  // namespace

SimilarityCheck::SimilarityCheck(std::vector<ComparedSource> sources,
                                 const std::vector<ComparedSource>& starters)
    : sources_(std::move(sources)) {
  for (const ComparedSource& source : sources_) {
    students_.push_back(source.student);
    index_.add_source(features_in(source));
  }
  index_.finish();
  is_given_.resize(index_.feature_count());
  for (const ComparedSource& starter : starters) {
    for (const std::uint64_t hash : features_in(starter)) {
      if (const auto feature = index_.find(hash)) is_given_[*feature] = true;
    }
  }

  const Origins equal = equal_sources();
  find_common_sources(equal);
  weigh(equal, flat_weights);
  pairs_ = closest_pairs(index_, weights_, students_);
  weigh(linked_sources(equal), weights_by_rarity);
  pairs_ = closest_pairs(index_, weights_, students_);
}

std::size_t SimilarityCheck::student_count() const {
  return std::set(students_.begin(), students_.end()).size();
}

std::size_t SimilarityCheck::students_in(const SourceGroup& group) const {
  std::set<std::size_t> students;
  for (const std::size_t source : group) students.insert(students_[source]);
  return students.size();
}

SimilarityCheck::Origins SimilarityCheck::equal_sources() const {
  const auto by_features = [&](std::size_t one, std::size_t other) {
    return index_.features_of(one) < index_.features_of(other);
  };
  std::set<std::size_t, decltype(by_features)> different(by_features);
  Origins origins;
  for (std::size_t source = 0; source < sources_.size(); ++source)
    origins.push_back(index_.features_of(source).empty() ? source : *different.insert(source).first);
  return origins;
}

SimilarityCheck::Origins SimilarityCheck::linked_sources(const Origins& equal) const {
  LinkedSets sets(sources_.size());
  for (std::size_t source = 0; source < equal.size(); ++source) sets.link(source, equal[source]);
  for (const SimilarPair& pair : pairs_) {
    if (pair.similarity >= group_similarity) sets.link(pair.a, pair.b);
  }
  Origins origins;
  for (std::size_t source = 0; source < sources_.size(); ++source) origins.push_back(sets.find(source));
  return origins;
}

void SimilarityCheck::find_common_sources(const Origins& equal) {
  std::map<const Lexicon*, std::size_t> class_sizes;
  for (const auto& [lexicon, places] : by_lexicon(sources_))
    class_sizes[lexicon] = LabelCounter(students_).count(places);
  for (const SourceGroup& group : groups_of(equal)) {
    const std::size_t holders = students_in(group);
    if (holders <= largest_small_group || 2 * holders <= class_sizes.at(sources_[group[0]].lexicon)) continue;
    common_sources_.push_back(group);
    for (const std::uint32_t feature : index_.features_of(group[0])) is_given_[feature] = true;
  }
}

// A student counts once, however many sources they have, and so does a source, however many students have it.
void SimilarityCheck::weigh(const Origins& origins, WeightScale& scale_for) {
  LabelCounter students(students_);
  LabelCounter different(origins);
  const auto holders_among = [&](std::span<const std::uint32_t> sources) {
    return std::min(students.count(sources), different.count(sources));
  };
  weights_ = {std::vector<std::int32_t>(index_.feature_count()), std::vector<std::int64_t>(sources_.size()),
              std::vector<double>(sources_.size())};
  std::map<const Lexicon*, std::vector<std::int32_t>> scales;
  for (const auto& [lexicon, places] : by_lexicon(sources_)) {
    const std::size_t class_size = holders_among(places);
    scales[lexicon] = scale_for(class_size);
    for (const std::uint32_t source : places) weights_.power[source] = power_for(class_size);
  }
  for (std::uint32_t feature = 0; feature < index_.feature_count(); ++feature) {
    if (is_given_[feature]) continue;
    const std::span<const std::uint32_t> sources = index_.sources_with(feature);
    const std::vector<std::int32_t>& scale = scales.at(sources_[sources[0]].lexicon);
    const std::int32_t weight = scale[std::min(holders_among(sources), scale.size() - 1)];
    weights_.of_feature[feature] = weight;
    for (const std::uint32_t source : sources) weights_.of_source[source] += weight;
  }
}

std::vector<SourceGroup> SimilarityCheck::groups() const {
  std::vector<SourceGroup> groups = groups_of(linked_sources({}));
  std::erase_if(groups, [&](const SourceGroup& group) { return students_in(group) < 3; });
  return groups;
}

double SimilarityCheck::typical_similarity() const {
  std::map<std::size_t, double> highest;
  for (const std::size_t student : students_) highest[student] = 0;
  for (const SimilarPair& pair : pairs_) {
    for (const std::size_t source : {pair.a, pair.b})
      highest[students_[source]] = std::max(highest[students_[source]], pair.similarity);
  }
  std::vector<double> values;
  values.reserve(highest.size());
  for (const auto& [student, value] : highest) values.push_back(value);
  std::ranges::sort(values);
  return values.empty() ? 0 : values[(values.size() - 1) / 2];
}

double SimilarityCheck::similarity(std::size_t a, std::size_t b) const {
  std::int64_t shared = 0;
  for (const std::uint32_t feature : index_.features_of(a)) {
    if (std::ranges::binary_search(index_.sources_with(feature), b)) shared += weights_.of_feature[feature];
  }
  return weights_.similarity(a, b, shared);
}

SharedCode SimilarityCheck::shared_code(std::size_t a, std::size_t b) const {
  const auto marked = [&](const ComparedSource& source) {
    MarkedTokens result{tokens_of(source.text, *source.lexicon)};
    result.is_common.resize(result.tokens.size());
    for (const StatementFeature& statement : statements_of(result.tokens, *source.lexicon)) {
      if (weights_.of_feature[index_.find(statement.hash).value()] > 0) continue;
      for (std::size_t at = statement.begin; at < statement.end; ++at) result.is_common[at] = true;
    }
    return result;
  };
  return shared_code_of(marked(sources_[a]), marked(sources_[b]));
}

}  // namespace judge

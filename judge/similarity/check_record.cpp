#include "similarity/check_record.hpp"

#include <cmath>

namespace judge {
namespace {

json::array groups_record(const std::vector<SourceGroup>& groups, const SourceRecorder& record_of) {
  json::array records;
  for (const SourceGroup& group : groups) {
    json::array members;
    for (const std::size_t source : group) members.emplace_back(record_of(source));
    records.emplace_back(json::object{{"number", records.size() + 1}, {"members", std::move(members)}});
  }
  return records;
}

json::object lines_record(LineRange range) { return {{"first", range.first}, {"last", range.last}}; }

}  // namespace

json::object shortlist_record(const SimilarityCheck& check, const Shortlist& list,
                              const SourceRecorder& record_of) {
  json::array pairs;
  for (const auto& [pair, group] : list.pairs) {
    pairs.emplace_back(json::object{{"similarity", pair.similarity},
                                    {"a", record_of(pair.a)},
                                    {"b", record_of(pair.b)},
                                    {"group", group ? json::value(*group + 1) : json::value()}});
  }
  return {{"students", check.student_count()},
          {"few_students", check.student_count() < SimilarityCheck::few_students},
          {"typical_similarity", check.typical_similarity()},
          {"pairs", std::move(pairs)},
          {"more_pairs", list.left_out},
          {"groups", groups_record(list.groups, record_of)},
          {"common_sources", groups_record(list.common_sources, record_of)}};
}

json::object evidence_record(const SimilarityCheck& check, std::size_t a, std::size_t b,
                             const SourceRecorder& record_of) {
  const SharedCode shared = check.shared_code(a, b);
  const auto side = [&](std::size_t source, const std::vector<int>& common_lines) {
    json::object record = record_of(source);
    record["source"] = check.sources()[source].text;
    record["common_lines"] = json::array(common_lines.begin(), common_lines.end());
    return record;
  };
  json::array passages;
  for (const Passage& passage : shared.passages)
    passages.emplace_back(json::object{{"a", lines_record(passage.a)}, {"b", lines_record(passage.b)}});
  return {{"similarity", check.similarity(a, b)},
          {"a", side(a, shared.common_in_a)},
          {"b", side(b, shared.common_in_b)},
          {"passages", std::move(passages)}};
}

std::string percent_text(double similarity) {
  return std::to_string(std::lround(similarity * 1000) / 10) + "%";
}

}  // namespace judge

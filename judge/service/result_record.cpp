#include "service/result_record.hpp"

#include "service/fields.hpp"

namespace judge {

json::object json_of(const StoredResult& result) {
  json::object record{{"verdict", result.verdict}, {"score", json_number(result.score)},
                      {"time_ms", result.time_ms}, {"memory_kib", result.memory_kib},
                      {"version", result.version}, {"judged_at", iso_time(result.judged_at)}};
  if (result.id != 0) return record;
  for (auto& member : record) member.value() = nullptr;
  return record;
}

json::object json_of(const Errand& errand, Locale locale) {
  json::object record{
      {"id", errand.id}, {"problem", errand.problem}, {"status", errand.outcome ? "done" : "queued"}};
  const json::object outcome = localised(parse_json(errand.outcome.value_or("{}")), locale).as_object();
  record.insert(outcome.begin(), outcome.end());
  return record;
}

}  // namespace judge

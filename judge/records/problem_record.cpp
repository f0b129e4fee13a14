#include "records/problem_record.hpp"

#include <array>

#include "grading/verdict.hpp"
#include "render/statement.hpp"

namespace judge {

constexpr std::array<std::string_view, 4> level_names{"passed", "skipped", "warning", "failed"};

json::object json_of(const Spec& spec, Locale locale) {
  const auto unless_zero = [](int number) { return number == 0 ? json::value() : json::value(number); };
  json::object object{{"id", spec.id}, {"title", spec.title.in(locale)}};
  object["aliases"] = json_texts(spec.aliases);
  object["tags"] = json_texts(spec.tags);
  object["difficulty"] = unless_zero(spec.difficulty);
  object["order"] = unless_zero(spec.order);
  object["time_limit_ms"] = milliseconds_in(spec.limits.time);
  object["memory_limit_kib"] = spec.limits.memory.kib();
  return object;
}

json::object statement_json(const Spec& spec, const Languages& languages, Locale locale) {
  json::object object = json_of(spec, locale);
  json::object limits;
  for (const Language& language : languages.all()) {
    const Budget budget = budget_for(spec.limits, language, {});
    limits[language.id] = json::object{{"time_limit_ms", milliseconds_in(budget.time)},
                                       {"memory_limit_kib", budget.memory.kib()}};
  }
  json::array samples;
  for (const Sample& sample : spec.samples)
    samples.emplace_back(json::object{{"input", sample.input.text}, {"output", sample.output}});
  object["languages"] = std::move(limits);
  object["statement"] = statement_markdown(spec, locale);
  object["samples"] = std::move(samples);
  return object;
}

json::array json_of(const Findings& findings, Locale locale) {
  json::array array;
  for (const auto& [level, diagnostic] : findings.all) {
    json::object object = json_of(diagnostic, locale);
    object["level"] = level_names.at(static_cast<std::size_t>(level));
    array.emplace_back(std::move(object));
  }
  return array;
}

Findings findings_in(const json::array& records) {
  Findings findings;
  for (const json::value& record : records) {
    const auto* level = std::ranges::find(level_names, std::string_view(record.at("level").as_string()));
    findings.all.push_back(
        {level == level_names.end() ? Severity::warning : static_cast<Severity>(level - level_names.begin()),
         diagnostic_in(record.as_object())});
  }
  return findings;
}

}  // namespace judge

#include "records/problem_record.hpp"

#include "grading/verdict.hpp"
#include "problem/aliases.hpp"
#include "problem/function/call_text.hpp"
#include "render/statement.hpp"
#include "toolchain/function/code_text.hpp"

namespace judge {
namespace {

json::object function_json(const Signature& signature, const Languages& languages) {
  json::object forms;
  for (const Language& language : languages.all()) {
    if (!language.driver) continue;
    forms[language.id] = json::object{{"declaration", declaration_of(language.driver->syntax, signature)},
                                      {"starter", starter_code(language.driver->syntax, signature)}};
  }
  const bool is_leetcode = signature.convention == Signature::Convention::leetcode;
  return {{"name", signature.name},
          {"convention", is_leetcode ? "leetcode" : "programmers"},
          {"languages", std::move(forms)}};
}

}  // namespace

json::object sample_json(const Spec& spec, const Sample& sample, const Languages& languages) {
  json::object object{{"input", sample.input.text}, {"output", sample.output}};
  if (!spec.function) return object;
  json::object calls;
  for (const Language& language : languages.all()) {
    if (!language.driver) continue;
    const Syntax syntax = language.driver->syntax;
    calls[language.id] = json::object{{"call", call_code(spec, syntax, sample.input.instance)},
                                      {"expected", result_literal(spec, syntax, sample.output)}};
  }
  object["arguments"] = sample_arguments(spec, sample);
  object["result"] = sample_result(spec, sample);
  object["calls"] = std::move(calls);
  return object;
}

json::object json_of(const ProblemSummary& problem, Locale locale) {
  const auto unless_zero = [](int number) { return number == 0 ? json::value() : json::value(number); };
  json::object object{{"id", problem.id}, {"title", problem.title.in(locale)}};
  object["aliases"] = json_texts(shown_aliases(problem.aliases));
  json::array others;
  for (const OtherJudgeProblem& other : same_format_as(problem.aliases))
    others.emplace_back(
        json::object{{"site", other.site}, {"number", other.key}, {"name", other.name().in(locale)}});
  object["same_format_as"] = std::move(others);
  object["tags"] = json_texts(problem.tags);
  object["difficulty"] = unless_zero(problem.difficulty);
  object["order"] = unless_zero(problem.order);
  object["time_limit_ms"] = milliseconds_in(problem.time_limit);
  object["memory_limit_kib"] = problem.memory_limit.kib();
  return object;
}

json::object statement_json(const Spec& spec, const Languages& languages, Locale locale) {
  json::object object = json_of(summary_of(spec), locale);
  json::object limits;
  for (const Language& language : languages.all()) {
    if (spec.function && !language.driver) continue;
    const Budget budget = budget_for(spec.limits, language, {});
    limits[language.id] = json::object{{"time_limit_ms", milliseconds_in(budget.time)},
                                       {"memory_limit_kib", budget.memory.kib()}};
  }
  json::array samples;
  for (const Sample& sample : spec.samples) samples.emplace_back(sample_json(spec, sample, languages));
  object["languages"] = std::move(limits);
  object["statement"] = statement_markdown(spec, locale);
  object["samples"] = std::move(samples);
  if (spec.function) object["function"] = function_json(spec.function->signature, languages);
  return object;
}

}  // namespace judge

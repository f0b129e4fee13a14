#pragma once

#include "base/formats/json.hpp"
#include "problem/listing/summary.hpp"
#include "toolchain/languages/language.hpp"

namespace judge {

// One row of a list of problems.
json::object json_of(const ProblemSummary& problem, Locale locale);
// The same, with each language's limits, the statement and the samples. While a contest runs, a field is
// shown only if `withheld_problem` in visibility.cpp lists it.
json::object statement_json(const Spec& spec, const Languages& languages, Locale locale);
// Its input and output. For a function, also its arguments and result, as JSON and in each language.
json::object sample_json(const Spec& spec, const Sample& sample, const Languages& languages);

}  // namespace judge

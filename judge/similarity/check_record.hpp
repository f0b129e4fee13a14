// The results of a check as JSON, for the API, the pages and the terminal.
#pragma once

#include <functional>

#include "base/formats/json.hpp"
#include "similarity/shortlist.hpp"

namespace judge {

// Says whose a source is, given its place in the check.
using SourceRecorder = std::function<json::object(std::size_t source)>;

// {"students", "few_students", "typical_similarity", "pairs", "more_pairs", "groups", "common_sources"}.
json::object shortlist_record(const SimilarityCheck& check, const Shortlist& list,
                              const SourceRecorder& record_of);

// {"similarity", "a", "b", "passages"}. Each side also has its `source` and `common_lines`.
json::object evidence_record(const SimilarityCheck& check, std::size_t a, std::size_t b,
                             const SourceRecorder& record_of);

// Such as "87%". It is rounded down, so only equal sources have 100%.
std::string percent_text(double similarity);

}  // namespace judge

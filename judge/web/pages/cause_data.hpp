// Extra data for the partial _cause.
#pragma once

#include <string_view>

#include "records/explanation_record.hpp"
#include "render/source_view.hpp"

namespace judge {

// `hot` and `faulty`, each with its `locations` and the `rows` of source around them; and `edit`, with the
// sentences and rows of the fix. `explanation` has only what the viewer may see.
json::object cause_data(const ExplanationRecord& explanation, std::string_view source, Locale locale);

// For _change_row.html.
json::object change_row_data(const ChangeRow& row);

}  // namespace judge

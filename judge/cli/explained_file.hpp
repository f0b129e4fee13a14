#pragma once

#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/json.hpp"
#include "explain/explainer.hpp"
#include "explain/wording.hpp"
#include "render/svg.hpp"

namespace judge {

struct ExplainedFile {
  const Problem& problem;
  const Source& source;

  const Explanation& explanation;
  std::optional<std::string> saved_as;  // where its input is being written
};

// For scripts and for the picture file (explain_records.cpp).
json::object json_of(const ExplainedFile& file, Locale locale);
Poster poster_of(const ExplainedFile& file);

// For people (explain_report.cpp).
std::string report_on(const ExplainedFile& file, const Console& console);

}  // namespace judge

// The first part of what `explain` prints. cause_report.hpp has the second.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/console.hpp"
#include "records/explanation_record.hpp"

namespace judge {

constexpr std::string_view report_indent = "    ";

std::string paragraph(const Message& words, const Console& console, Tone tone = Tone::plain);

// If there is no counterexample, this is the whole report.
// `saved_as` is the file that the input is being written to, if any.
std::string report_on_counterexample(const ExplainedFile& file, const std::optional<std::string>& saved_as,
                                     const Console& console);

}  // namespace judge

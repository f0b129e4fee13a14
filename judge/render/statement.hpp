#pragma once

#include <string>

#include "problem/spec.hpp"

namespace judge {

Path statement_path(const Spec& spec, Locale locale);

// The whole statement below its title, as Markdown: the author's story and sections, in the other language if
// that is all there is, with the input, the constraints, the subtasks and the samples put in from the spec.
std::string statement_markdown(const Spec& spec, Locale locale);
// The same up to the samples.
std::string statement_without_samples(const Spec& spec, Locale locale);

}  // namespace judge

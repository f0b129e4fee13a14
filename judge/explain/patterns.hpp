// What a program's failures have in common, whichever problem it is for.
#pragma once

#include <optional>
#include <vector>

#include "explain/lab.hpp"
#include "explain/mistakes.hpp"

namespace judge {

struct Pattern {
  Message observed;
  std::string mistake;  // empty where too many different mistakes give it
};

// Every pattern that holds over these observations, the most telling first.
std::vector<Pattern> patterns_in(const Problem& problem, const std::vector<Seen>& evidence);

// Where cases that each pass alone fail together.
std::optional<Pattern> pattern_between_cases(Lab& lab, const Editor& editor, const Observation& failing);

// Where an output differs from the answer in one whole number and nothing else: the answer's, then its own.
std::optional<std::pair<std::int64_t, std::int64_t>> differing_numbers(const Observation& seen);

}  // namespace judge

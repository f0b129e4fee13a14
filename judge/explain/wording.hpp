// The sentences of an explanation, which the terminal and the site share.
#pragma once

#include <string>
#include <vector>

#include "explain/explain.hpp"

namespace judge {

// What was found: "fails on a 2×5 grid". There must be a counterexample.
Message headline_of(const Explanation& explanation);
// What to do with the counterexample. Empty unless the search finished and found nothing else to report.
// It does not depend on the fix, which a contest withholds; leave it out wherever a fix is shown.
Message advice_for(const Explanation& explanation);

// The size at which the program starts to fail, and how its running time grows.
std::vector<Message> scaling_sentences(const Scaling& scaling, const Budget& budget);

// The dialogue as statements write it: "<" before what the program reads and ">" before what it writes. The
// middle of a long dialogue is left out.
std::string text_of(const std::vector<Turn>& dialogue, std::size_t most_turns);

// The lines of the input that belong to its failing case, which must be known.
std::string text_of_failing_case(const Explanation& explanation);
// Why one case is shown, and what the others are.
Message failing_case_sentence(const FailingCase& failing, std::size_t case_count);

// "2×5", "2×5 with 3 items", or "3 cases of up to 2×5".
Message size_of(const ObservedRun& observed);

}  // namespace judge

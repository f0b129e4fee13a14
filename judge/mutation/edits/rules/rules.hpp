// The rules that propose edits. Each is written once for all the languages.
//
// The costs are estimates, checked against the changes that learners made to their rejected programs.
#pragma once

#include "mutation/edits/edit_list.hpp"

namespace judge::edits {

// Another variable, field, cell or function, and two values in the other order.
void propose_names(const SourceFacts& facts, EditList& list);
// The number of rows for the number of columns, in all the places where the indices suggest it.
void propose_dimensions(const SourceFacts& facts, EditList& list);
// Another literal or start value, a value that is off by one, and a term too many or too few.
void propose_numbers(const SourceFacts& facts, EditList& list);
// A loop that starts at 1 and not at 0, or runs the other way.
void propose_ranges(const SourceFacts& facts, EditList& list);
// The signs and the order in a table of directions.
void propose_tables(const SourceFacts& facts, EditList& list);
void propose_operators(const SourceFacts& facts, EditList& list);
// A test too many or too few, and the wrong kind of branch.
void propose_conditions(const SourceFacts& facts, EditList& list);
// A statement that is removed, moved or rewritten.
void propose_statement_changes(const SourceFacts& facts, EditList& list);
void propose_missing_statements(const SourceFacts& facts, EditList& list);
void propose_input_and_output(const SourceFacts& facts, EditList& list);
// An input or an answer that needs code of its own.
void propose_special_cases(const SourceFacts& facts, std::optional<std::int64_t> missed_answer,
                           EditList& list);
// Slips that only some languages allow, such as a missing `global`.
void propose_language_traps(const SourceFacts& facts, EditList& list);
// A larger array, type or limit, and a shorter loop.
void propose_for_large_inputs(const SourceFacts& facts, EditList& list);

}  // namespace judge::edits

#include "mutation/edits/likely_edits.hpp"

#include "mutation/edits/rules/rules.hpp"

namespace judge {

std::vector<Edit> likely_edits(const SyntaxTree& tree, std::optional<std::int64_t> missed_answer) {
  using namespace edits;
  const SourceFacts facts(tree);
  EditList list(facts);
  for (const auto propose :
       {propose_names, propose_dimensions, propose_numbers, propose_ranges, propose_tables, propose_operators,
        propose_conditions, propose_statement_changes, propose_missing_statements, propose_input_and_output,
        propose_language_traps, propose_for_large_inputs})
    propose(facts, list);
  propose_special_cases(facts, missed_answer, list);
  return list.finished();
}

}  // namespace judge

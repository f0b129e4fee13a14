#include "records/verification_record.hpp"

namespace judge {

VerificationRecord record_of(const Verification& verification) {
  VerificationRecord record{verification.findings.all, verification.suggested_time, verification.test_names};
  for (const WrongProgram& target : verification.targets) {
    StrengthRecord& row = record.strength.emplace_back();
    row.kind = target.example ? WrongProgramKind::solution : WrongProgramKind::variant;
    if (!target.name.empty()) row.name = target.name;
    if (!target.example) row.behaviour = message("strength.variant_row", target.behaviour);
    for (const std::size_t index : target.caught_by) row.caught_by.push_back(verification.test_names[index]);
    row.stopped_early = target.stopped_early;
    if (target.witness) row.witness = target.witness->text;
  }
  record.edits_tried = verification.edits.edits_tried;
  for (const SurvivingEdit& edit : verification.edits.survivors) {
    SurvivingEditRecord& row = record.surviving_edits.emplace_back(SurvivingEditRecord{
        edit.solution, edit.line, {}, edit.failed.input, edit.failed.answer, edit.output, edit.verdict});
    for (const auto& [line, before, after] : edit.lines) row.edits.push_back({line, before, after});
  }
  return record;
}

}  // namespace judge

#pragma once

#include <array>
#include <string_view>

namespace judge {

// What a submission is to its contest.
enum class SubmissionKind {
  practice,  // it is in no contest
  counted,   // in the standings
  late,      // after its author's deadline, while the contest was not over
  upsolved,  // after the contest was over
  in_virtual_run,
  disqualified,  // made in time, by a team that is disqualified
  unranked       // by staff, or by someone who was removed from the contest
};

constexpr std::array<std::string_view, 7> submission_kind_names{
    "practice", "counted", "late", "upsolved", "virtual", "disqualified", "unranked"};
constexpr std::array<std::string_view, 7> json_names(SubmissionKind /*kind*/) {
  return submission_kind_names;
}

}  // namespace judge

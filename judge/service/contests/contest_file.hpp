// Reads the settings of a new contest, from a contest file or from a request's fields. The two have the same
// keys, and go through the same checks.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/settings_file.hpp"
#include "store/tables/contests.hpp"

namespace judge {

// Errors in fields are reported in this order.
constexpr std::string_view contest_keys =
    "format id title start duration freeze scoring penalty problems entry code team_size roster "
    "organisers allow_explanations fresh_tests allow_past_start";

// The problems and users that it names have not been looked up yet.
struct ContestPlan {
  struct RosterEntry {
    PlacedName user;
    std::optional<std::string> team;
  };

  Contest contest;
  Location id_place;
  Location start_place;
  bool fresh_tests = false;
  bool allow_past_start = false;
  std::vector<PlacedName> problems;
  std::vector<RosterEntry> roster;
  std::vector<PlacedName> organisers;
};

// New values for some keys of a contest file. Its names have not been looked up yet.
struct ContestChanges {
  std::optional<Scoring> scoring;
  std::optional<EntryRule> entry;
  std::optional<std::string> code;
  std::optional<std::int64_t> team_size;
  std::optional<bool> fresh_tests;
  std::optional<std::vector<PlacedName>> problems;
  std::optional<std::vector<PlacedName>> organisers;
};

// These add every error to `faults`, and return the settings that could be read.
ContestPlan read_contest_file(const Yaml& file, Millis now, Diagnostics& faults);
// A location here has the name of a field in place of a file.
ContestPlan read_contest_fields(const Fields& fields, Millis now, Diagnostics& faults);
ContestChanges read_contest_changes(const Fields& fields, Diagnostics& faults);

}  // namespace judge

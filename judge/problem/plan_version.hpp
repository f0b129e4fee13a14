// A spec gives the same tests for as long as its plan version stays the same. A change to the judge that
// would alter the tests of an existing spec therefore applies only from a new version on.
#pragma once

#include <optional>
#include <string_view>

#include "base/files/files.hpp"

namespace judge {

constexpr int first_plan_version = 1;
constexpr int third_plan_version = 3;
constexpr int newest_plan_version = 3;

constexpr std::string_view lock_file_name = "problem.lock";

// The version that the lock file in a problem's folder names: the first if it names none, and nothing if
// there is no lock file. Throws BadInput if this release does not have that version.
std::optional<int> locked_plan_version(const Path& folder);

}  // namespace judge

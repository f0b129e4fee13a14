// When a contest starts, freezes and ends, and how an organiser may change that.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "base/date_time.hpp"
#include "service/fields.hpp"
#include "store/tables/contests.hpp"

namespace judge {

constexpr Duration longest_contest = std::chrono::days(366);

// Reads "now", "in 10m", or a time with its zone. Throws BadInput.
ZonedTime parse_start(std::string_view text, Millis now, const Location& where = {});

// Joins the fields `name` and `zone`. A form needs both, because a browser's date picker gives no zone.
std::string start_text(const Fields& fields, std::string_view name = "start");

// Sets the duration, and the length of the freeze if one is given. A submission that has counted still
// counts afterwards, and one that is frozen stays frozen. Throws BadInput.
void retime(Contest& contest, Millis duration, std::optional<Millis> freeze);

// Applies the fields `start`, `duration`, `extend` and `freeze`. Throws BadInput.
void apply_timing(const Fields& fields, Contest& contest);

}  // namespace judge

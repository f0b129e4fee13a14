// Points in time, as people write them and as we store them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/units.hpp"

namespace judge {

struct ZonedTime {
  Millis moment = 0;
  std::string zone = "UTC";  // a name from the time zone database, or an offset such as "+09:00"
};

// "2027-01-08 19:00 +09:00", "2027-01-08T10:00:00Z" or "2027-01-08 19:00 Asia/Seoul". Throws BadInput at
// `where` if it has no zone, or names a time that a clock change skips or repeats.
ZonedTime parse_moment(std::string_view text, const Location& where);

// "2027-01-08T10:00:00.000Z".
std::string iso_time(Millis moment);
// "2027-01-08 19:00 +09:00", with the offset that the zone has at that moment, and seconds if there are any.
std::string local_time(Millis moment, const std::string& zone);
// The same, with the zone's name if it has one and the time occurs only once in it.
std::string moment_text(Millis moment, const std::string& zone);

// The same time on that zone's clocks, so many days later.
Millis days_later(Millis moment, const std::string& zone, std::int64_t days);
// From the date that the moment has in that zone. Empty if `date` is not a date such as 2027-09-01.
std::optional<std::int64_t> days_until(Millis moment, const std::string& zone, std::string_view date);

}  // namespace judge

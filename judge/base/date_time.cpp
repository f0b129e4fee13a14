#include "base/date_time.hpp"

#include <cctz/time_zone.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "base/text/text.hpp"

namespace judge {
namespace {

using Instant = std::chrono::sys_time<std::chrono::milliseconds>;

Instant instant_at(Millis moment) { return Instant(std::chrono::milliseconds(moment)); }

// Formats for cctz::parse, where a space matches any number of spaces. The year is always first, so the order
// of day and month is never ambiguous.
constexpr std::array date_formats{"%E4Y - %m - %d", "%E4Y / %m / %d", "%E4Y . %m . %d", "%E4Y 년 %m 월 %d"};
constexpr std::array time_formats{"%H:%M:%E*S",    "%H:%M",    "%H 시 %M 분",    "%H 시",  // 24 hours
                                  "%I:%M:%E*S %p", "%I:%M %p", "%I 시 %M 분 %p", "%I 시 %p", "%I %p"};

// Milliseconds since 1970 in UTC, by the first format that fits.
std::optional<Millis> parse_as_one_of(std::span<const char* const> formats, const std::string& text) {
  for (const char* format : formats) {
    if (Instant found; cctz::parse(format, text, cctz::utc_time_zone(), &found))
      return found.time_since_epoch().count();
  }
  return std::nullopt;
}

// "+09:00", "+0900" or "+9".
std::optional<cctz::time_zone> zone_at_offset(std::string text) {
  if (text.size() == 2 || text.find(':') == 2) text.insert(1, "0");  // cctz needs two digits for the hour
  const std::optional<Millis> midnight = parse_as_one_of(std::array{"%Ez"}, text);
  const std::chrono::milliseconds offset(-midnight.value_or(0));
  if (!midnight || text.size() < 3 || text.size() > 6 || std::chrono::abs(offset) >= std::chrono::hours(19))
    return std::nullopt;
  return cctz::fixed_time_zone(std::chrono::floor<std::chrono::seconds>(offset));
}

// Most abbreviations mean several zones, so a name needs its area, as in Asia/Seoul. The characters of a name
// are checked because cctz opens it as a path.
std::optional<cctz::time_zone> zone_named(const std::string& name) {
  const std::string lowered = lower_case(name);
  if (lowered == "z" || lowered == "utc" || lowered == "gmt") return cctz::utc_time_zone();
  if (lowered == "kst") return zone_at_offset("+09:00");
  if (lowered.starts_with("utc") || lowered.starts_with("gmt"))
    return zone_at_offset(std::string(trimmed(lowered.substr(3))));
  if (!is_letter(name[0])) return zone_at_offset(name);
  const auto is_allowed = [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("/_+-").find(c) != std::string_view::npos;
  };
  cctz::time_zone zone;
  const bool is_known = name.find('/') != std::string::npos && std::ranges::all_of(name, is_allowed) &&
                        cctz::load_time_zone(name, &zone);
  return is_known ? std::optional(zone) : std::nullopt;
}

cctz::time_zone zone_or_utc(const std::string& name) {
  return zone_named(name).value_or(cctz::utc_time_zone());
}

cctz::civil_second civil_time_at(Millis moment, const std::string& zone) {
  return cctz::convert(instant_at(moment), zone_or_utc(zone));
}

// Takes one of these words off the front, in any letter case.
bool take_time_word(std::string_view& text, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    if (lower_case(text.substr(0, word.size())) != word) continue;
    const std::string_view after = text.substr(word.size());
    if (is_letter(word.back()) && !after.empty() && is_letter(after[0])) continue;  // "Am" of America
    text = after;
    return true;
  }
  return false;
}

// The date ends with the third number.
std::string take_date(std::string_view& text) {
  constexpr std::string_view digits = "0123456789";
  std::size_t end = 0;
  for (int number = 0; number < 3; ++number)
    end = text.find_first_not_of(digits, text.find_first_of(digits, end));
  std::string date(text.substr(0, end));
  text = trimmed(text.substr(date.size()));
  take_time_word(text, {"t", ".", ",", "일"});
  return date;
}

// Takes everything before the zone, and moves the word for the half of the day to the end, as "AM" or "PM".
std::string take_time_of_day(std::string_view& text) {
  std::string time;
  std::string half;
  while (!text.empty()) {
    const std::string_view before = text;
    // cctz would also read "19:3" as 19:03, and a second of 60 as the next minute.
    const bool starts_field = text.size() > 2 && text[0] == ':' && text[1] < '6' && is_digit(text[2]);
    const bool is_am = take_time_word(text, {"am", "a.m.", "오전"});
    if (is_am || take_time_word(text, {"pm", "p.m.", "오후"})) {
      half += is_am ? " AM" : " PM";
      time += ' ';
    } else if (take_time_word(text, {"시", "분", "."})) {
      time += before.substr(0, before.size() - text.size());
    } else if (starts_field || is_space(text[0]) || is_digit(text[0])) {
      time += take_character(text);
    } else {
      break;
    }
  }
  return time + half;
}

}  // namespace

ZonedTime parse_moment(std::string_view text, const Location& where) {
  std::string_view rest = trimmed(text);
  const std::optional<Millis> date = parse_as_one_of(date_formats, take_date(rest));
  const std::optional<Millis> time = parse_as_one_of(time_formats, take_time_of_day(rest));
  const cctz::civil_second civil = cctz::civil_second(1970) + (date.value_or(0) + time.value_or(0)) / 1000;
  if (!date || !time || civil.year() < 1970 || civil.year() > 2900)
    throw BadInput(where, message("moment.malformed", abbreviated(text)));
  if (rest.starts_with('(') && rest.ends_with(')')) rest = rest.substr(1, rest.size() - 2);
  const std::string name(trimmed(rest));
  if (name.empty()) throw BadInput(where, message("moment.no_zone", trimmed(text)));
  const std::optional<cctz::time_zone> zone = zone_named(name);
  if (!zone) throw BadInput(where, message("moment.unknown_zone", abbreviated(name)));

  const cctz::time_zone::civil_lookup found = zone->lookup(civil);
  if (found.kind == cctz::time_zone::civil_lookup::SKIPPED)
    throw BadInput(where, message("moment.skipped", name));
  if (found.kind == cctz::time_zone::civil_lookup::REPEATED) {
    throw BadInput(where, message("moment.repeated", name, cctz::format("%Ez", found.pre, *zone),
                                  cctz::format("%Ez", found.post, *zone)));
  }
  const bool has_rules = name.find('/') != std::string::npos;
  return {found.pre.time_since_epoch().count() * 1000 + *time % 1000,
          has_rules ? name : cctz::format("%Ez", found.pre, *zone)};
}

std::string iso_time(Millis moment) {
  return cctz::format("%Y-%m-%dT%H:%M:%E3SZ", instant_at(moment), cctz::utc_time_zone());
}

std::string local_time(Millis moment, const std::string& zone) {
  return cctz::format(moment / 1000 % 60 == 0 ? "%Y-%m-%d %H:%M %Ez" : "%Y-%m-%d %H:%M:%S %Ez",
                      instant_at(moment), zone_or_utc(zone));
}

std::string moment_text(Millis moment, const std::string& zone) {
  std::string text = local_time(moment, zone);
  const bool is_unique =
      zone_or_utc(zone).lookup(civil_time_at(moment, zone)).kind == cctz::time_zone::civil_lookup::UNIQUE;
  if (zone.find('/') != std::string::npos && is_unique)
    text.replace(text.rfind(' ') + 1, std::string::npos, zone);
  return text;
}

Millis days_later(Millis moment, const std::string& zone, std::int64_t days) {
  const cctz::civil_second later = civil_time_at(moment, zone) + days * 86'400;
  return cctz::convert(later, zone_or_utc(zone)).time_since_epoch().count() * 1000 + moment % 1000;
}

std::optional<std::int64_t> days_until(Millis moment, const std::string& zone, std::string_view date) {
  const std::optional<Millis> midnight = parse_as_one_of(date_formats, std::string(date));
  if (!midnight || *midnight < 0) return std::nullopt;
  return cctz::civil_day(civil_time_at(*midnight, "UTC")) - cctz::civil_day(civil_time_at(moment, zone));
}

}  // namespace judge

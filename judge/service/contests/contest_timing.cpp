#include "service/contests/contest_timing.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "service/refusal.hpp"

namespace judge {

ZonedTime parse_start(std::string_view text, Millis now, const Location& where) {
  const std::string lowered = lower_case(trimmed(text));
  if (lowered == "now" || lowered == "지금") return {now};
  const bool is_korean = lowered.ends_with("후") || lowered.ends_with("뒤");
  if (!lowered.starts_with("in ") && !is_korean) return parse_moment(text, where);
  const std::optional<Duration> wait = parse_duration(
      is_korean ? lowered.substr(0, lowered.size() - std::string_view("후").size()) : lowered.substr(3));
  if (!wait || *wait > longest_contest) throw BadInput(where, message("moment.malformed", abbreviated(text)));
  return {now + milliseconds_in(*wait)};
}

std::string start_text(const Fields& fields, std::string_view name) {
  const std::string start = fields.line(name);
  return fields.has("zone") && is_digit(start[0]) ? start + " " + fields.line("zone") : start;
}

void retime(Contest& contest, Millis duration, std::optional<Millis> freeze) {
  ContestRules& rules = contest.rules;
  // A submission may already have arrived in the current millisecond, so that counts as elapsed.
  const Millis elapsed = contest.now + 1 - contest.starts_at;
  if (duration < std::min(elapsed, rules.duration)) throw conflict(message("contest.end_in_past"));
  if (duration > milliseconds_in(longest_contest))
    throw BadInput(message("contest.too_long", to_span_text(longest_contest)));
  const bool has_frozen = rules.freezes(elapsed - 1);
  if (has_frozen && freeze) throw conflict(message("contest.frozen_already"));
  if (freeze && elapsed > duration) throw conflict(message("contest.over"));
  const Millis wanted = freeze.value_or(rules.freeze);
  if (wanted > duration && (freeze || !contest.has_started())) {
    throw BadInput(message("contest.long_freeze", to_span_text(std::chrono::milliseconds(wanted)),
                           to_span_text(std::chrono::milliseconds(duration))));
  }
  // Keep at least 1 ms of the freeze, so that it also covers any extra time after the end.
  const Millis least = wanted > 0 && contest.over_at > contest.ends_at() ? 1 : 0;
  rules.freeze = has_frozen ? rules.freeze + duration - rules.duration
                            : std::clamp<Millis>(duration - std::max<Millis>(elapsed, 0), least, wanted);
  rules.duration = duration;
}

void apply_timing(const Fields& fields, Contest& contest) {
  const auto length = [&](std::string_view name, Duration low) {
    return fields.has(name) ? std::optional(milliseconds_in(fields.duration(name, low, longest_contest)))
                            : std::nullopt;
  };
  if (fields.has("start")) {
    if (contest.has_started()) throw conflict(message("contest.started_already"));
    const ZonedTime start = parse_start(start_text(fields), contest.now);
    if (start.moment < contest.now) throw BadInput(message("contest.start_in_past"));
    contest.starts_at = start.moment;
    if (is_digit(fields.line("start")[0])) contest.zone = start.zone;
  }
  if (!fields.has("duration") && !fields.has("extend") && !fields.has("freeze")) return;
  if (fields.has("duration") && fields.has("extend"))
    throw BadInput(message("usage.conflict", "duration", "extend"));
  if (contest.is_over()) throw conflict(message("contest.over"));
  retime(contest,
         length("duration", std::chrono::seconds(1))
             .value_or(contest.rules.duration + length("extend", std::chrono::seconds(1)).value_or(0)),
         length("freeze", {}));
}

}  // namespace judge

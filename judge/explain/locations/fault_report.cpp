#include "explain/locations/fault_report.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "base/text/text.hpp"
#include "base/units.hpp"
#include "toolchain/mentions.hpp"

namespace judge {
namespace {

using Text = std::optional<std::string_view>;

// The text between the first `before` and the next `after`.
Text part_between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t start = text.find(before);
  if (start == std::string_view::npos) return std::nullopt;
  text.remove_prefix(start + before.size());
  const std::size_t end = text.find(after);
  return end == std::string_view::npos ? Text() : text.substr(0, end);
}

std::string quoted_part(std::string_view part) { return printable_line(abbreviated(part, 100)); }

// A negative index of an unsigned type is printed as a very large number.
std::optional<BadIndex> index_from(Text digits, Text size) {
  if (!digits) return std::nullopt;
  std::optional<std::int64_t> value = parse_integer(*digits);
  if (std::uint64_t large = 0; std::from_chars(digits->begin(), digits->end(), large).ec == std::errc())
    value = static_cast<std::int64_t>(large);
  if (!value) return std::nullopt;
  const std::optional<std::int64_t> count = parse_integer(size.value_or(""));
  return BadIndex{*value, count >= 0 ? count : std::nullopt};
}

// `error` is the rest of a line that says "runtime error: ", with its newline.
Message undefined_behaviour(std::string_view error) {
  if (const Text sum = part_between(error, "overflow: ", " cannot be represented"))
    return message("fault.overflow", quoted_part(*sum),
                   quoted_part(part_between(error, "type '", "'").value_or("int")));
  if (const Text length = part_between(error, "evaluates to non-positive value ", "\n"))
    return message("fault.array_length", quoted_part(*length));
  if (mentions(error, "division by zero")) return message("fault.division");
  if (mentions(error, "without returning a value")) return message("fault.no_return");
  if (mentions(error, "null pointer")) return message("fault.null");
  if (const Text bits = part_between(error, "shift exponent ", " is"))
    return message("fault.shift", quoted_part(*bits));
  // Only memory that was never set, or was overwritten, holds such a value.
  if (mentions(error, "not a valid value for type 'bool'")) return message("fault.bad_bool");
  return message("fault.other", quoted_part(trimmed(error)));
}

// The end of what was written, on one line. The debug mode wraps its messages at any space.
std::string last_words_of(std::string_view log) {
  const std::vector<std::string_view> words =
      split_words(log.substr(log.size() - std::min<std::size_t>(log.size(), 8192)));
  return join({words.begin(), words.end()}, " ");
}

std::optional<BadIndex> library_index(std::string_view text) {
  if (const Text index = part_between(text, "out-of-bounds index ", ","))
    return index_from(index, part_between(text, "only holds ", " "));
  return index_from(part_between(text, "__n (which is ", ")"), part_between(text, "size() (which is ", ")"));
}

Message library_check(std::string_view text) {
  if (mentions(text, "in an empty container") || mentions(text, "empty()' failed"))
    return message("fault.empty");
  if (mentions(text, "operator[]") && mentions(text, "size()' failed")) {
    const Text size = part_between(text, "_Nm = ", ";");
    return size ? message("fault.unknown_index_of_size", quoted_part(*size)) : message("fault.unknown_index");
  }
  if (mentions(text, "Error: attempt to") && mentions(text, "iterator")) return message("fault.iterator");
  if (mentions(text, "irreflexive") || mentions(text, "strict weak")) return message("fault.comparison");
  return {};
}

// `report` starts at the kind of error, such as "heap-buffer-overflow".
Message memory_error(std::string_view report) {
  const std::string_view kind = report.substr(0, report.find_first_of(" :\n"));
  if (mentions(kind, "use-after")) return message("fault.freed");
  if (!mentions(kind, "-buffer-")) return {};
  Text name = part_between(report, "global variable '", "'");
  if (const std::size_t arrow = report.find("<== Memory access"); arrow != std::string_view::npos) {
    const std::size_t line = report.rfind('\n', arrow) + 1;
    name = part_between(report.substr(line, arrow - line), "'", "'");
  }
  return name && !name->starts_with('<') && !name->starts_with('*')
             ? message("fault.outside_named", quoted_part(*name))
             : message("fault.outside");
}

// The number at the start of the text, or 0.
int leading_number(std::string_view text) {
  text = text.substr(0, 9);
  return static_cast<int>(parse_integer(text.substr(0, text.find_first_not_of("0123456789"))).value_or(0));
}

// A frame ends in "main.cpp:12", after a space, a slash or a bracket.
int first_line_in(std::string_view report, std::string_view source_name) {
  const std::string mark = std::string(source_name) + ":";
  for (std::size_t at = report.find(mark); at != std::string_view::npos; at = report.find(mark, at + 1)) {
    if (at > 0 && !mentions(" /(", report.substr(at - 1, 1))) continue;
    if (const int line = leading_number(report.substr(at + mark.size()))) return line;
  }
  return 0;
}

// For memory from `new` or `malloc` that the solution itself uses, and not a library function for it.
std::optional<BadIndex> heap_index(std::string_view report, std::string_view source_name) {
  const std::int64_t width = leading_number(part_between(report, " of size ", " ").value_or(""));
  // As in "4 bytes to the right of 8". From GCC 13 on, the words are "after" and "before".
  const std::string_view place = part_between(report, " is located ", "-byte region").value_or("");
  if (!report.starts_with("heap-buffer-overflow") || width == 0 || place.empty() ||
      first_line_in(part_between(report, "#0", "\n").value_or(""), source_name) == 0)
    return std::nullopt;
  const std::int64_t distance = leading_number(place);
  const std::int64_t bytes = leading_number(place.substr(place.rfind(' ') + 1));
  if (mentions(place, "inside") || distance % width != 0 || bytes % width != 0) return std::nullopt;
  const std::int64_t offset =
      mentions(place, "left") || mentions(place, "before") ? -distance : bytes + distance;
  return BadIndex{.value = offset / width, .size = bytes / width, .is_from_address = true};
}

// `place` is as in "main.cpp:7:25", and `error` is the rest of that line.
FaultReport read_undefined(std::string_view place, std::string_view error, std::string_view source_name) {
  std::optional<BadIndex> index =
      index_from(part_between(error, "index ", " out of bounds"), part_between(error, "[", "]"));
  if (index && first_line_in(place, source_name) > 0)
    index->column = leading_number(place.substr(place.rfind(':') + 1));
  return {{0, FaultLocation::Kind::sanitizer, index ? describe(*index) : undefined_behaviour(error)}, index};
}

// `before` is what was written before AddressSanitizer's report.
FaultReport read_address_error(std::string_view before, std::string_view report,
                               std::string_view source_name) {
  FaultReport found{{0, FaultLocation::Kind::sanitizer, memory_error(report)},
                    heap_index(report, source_name)};
  if (report.starts_with("ABRT")) {
    const std::string text = last_words_of(before);
    found.index = library_index(text);
    found.location.what = found.index ? describe(*found.index) : library_check(text);
  }
  if (found.location.what.empty())
    found.location = {0, FaultLocation::Kind::crash,
                      report.starts_with("SEGV") ? message("fault.bad_address") : message("fault.stops")};
  return found;
}

}  // namespace

std::optional<FaultReport> read_fault_report(std::string_view log, std::string_view source_name) {
  constexpr std::string_view undefined = ": runtime error: ";
  constexpr std::string_view memory = "ERROR: AddressSanitizer: ";
  FaultReport found;
  std::string_view frames;
  if (const std::size_t at = log.find(undefined); at != std::string_view::npos) {
    const std::size_t line_start = log.rfind('\n', at) + 1;
    frames = log.substr(line_start);
    const std::string_view error = log.substr(at + undefined.size());
    found =
        read_undefined(frames.substr(0, at - line_start), error.substr(0, error.find('\n') + 1), source_name);
  } else if (const std::size_t start = log.find(memory); start != std::string_view::npos) {
    frames = log.substr(start + memory.size());
    // A checked build needs more stack and memory than the real one.
    if (frames.starts_with("stack-overflow") || mentions(frames.substr(0, frames.find('\n')), "alloc"))
      return std::nullopt;
    found = read_address_error(log.substr(0, start), frames, source_name);
  } else if (const std::size_t use = log.find("uninitialised"); use != std::string_view::npos) {
    frames = log.substr(use);
    found.location = {0, FaultLocation::Kind::sanitizer, message("fault.never_set")};
  }
  found.is_of_unset_value = is_among(found.location.what.key(), "fault.never_set fault.bad_bool");
  found.location.line = first_line_in(frames, source_name);
  return found.location.line > 0 ? std::optional(found) : std::nullopt;
}

std::optional<BadIndex> bad_index_in(std::string_view error) {
  return index_from(part_between(error, "ArrayIndexOutOfBoundsException: Index ", " "),
                    error.substr(error.rfind(' ') + 1));
}

Message describe(const BadIndex& index) {
  if (!index.size) return message("fault.index_of_unknown_size", index.value);
  if (*index.size == 0) return message("fault.index_of_empty", index.value);
  return message("fault.index", index.value, *index.size);
}

}  // namespace judge

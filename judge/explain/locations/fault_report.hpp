// Reads what AddressSanitizer, UndefinedBehaviorSanitizer, libstdc++'s debug mode and Valgrind write to
// standard error, and says it in a beginner's words. The solution can write there too, so nothing in the log
// is trusted.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "explain/locations/location.hpp"

namespace judge {

// An index that is outside its array.
struct BadIndex {
  std::int64_t value = 0;
  std::optional<std::int64_t> size;
  int column = 0;  // in bytes from 1, of a place in the index's brackets; 0 if it is not known
  // It was worked out from an address, and is right only if a whole element was read or written.
  bool is_from_address = false;
};

struct FaultReport {
  FaultLocation location;
  std::optional<BadIndex> index;
  bool is_of_unset_value = false;
};

// The first fault in the log, at the innermost line of the file `source_name`. Nothing if there is no fault,
// or if it may be caused by the checked build itself.
std::optional<FaultReport> read_fault_report(std::string_view log, std::string_view source_name);

// From the text of Java's exception.
std::optional<BadIndex> bad_index_in(std::string_view error);

Message describe(const BadIndex& index);

}  // namespace judge

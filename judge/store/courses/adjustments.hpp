// What staff have changed for one student in one homework: their deadline, or their points.
#pragma once

#include <algorithm>
#include <map>

#include "store/engine/database.hpp"

namespace judge {

struct AdjustmentNote {
  std::string reason;
  std::optional<Id> giver;
  // The store sets these two.
  std::string giver_name;
  Millis given_at = 0;
};

struct DeadlineExtension {
  Millis due_at = 0;
  bool shortens = false;  // it was before the class's deadline when it was given
  AdjustmentNote note;
};

struct GradeOverride {
  Decimal points;
  AdjustmentNote note;
};

struct Adjustments {
  std::optional<DeadlineExtension> extension;
  std::map<std::string, GradeOverride> overrides;  // by problem id, or "" for the whole homework

  // If the whole class is later given even more time, this student gets it too.
  [[nodiscard]] Millis deadline(Millis of_class) const {
    if (!extension) return of_class;
    return extension->shortens ? extension->due_at : std::max(extension->due_at, of_class);
  }
};

struct StudentInHomework {
  Id homework = 0;
  Id user = 0;

  auto operator<=>(const StudentInHomework&) const = default;
};

namespace adjustments {

// An empty value removes the one that is there.
void set_extension(Connection& db, StudentInHomework whose,
                   const std::optional<DeadlineExtension>& extension);
void set_override(Connection& db, StudentInHomework whose, const std::string& problem,
                  const std::optional<GradeOverride>& grade);

// Those of a course, or of one of its students.
std::map<StudentInHomework, Adjustments> list(Connection& db, std::string_view course,
                                              std::optional<Id> user = {});

}  // namespace adjustments
}  // namespace judge

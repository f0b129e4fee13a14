// Questions and their answers. An announcement is stored as a public answer without a question.
#pragma once

#include "store/engine/database.hpp"

namespace judge {

struct Clarification {
  Id id = 0;
  std::string contest;
  std::optional<Id> asker;
  std::optional<std::string> problem;
  std::optional<std::string> question;
  std::optional<std::string> answer;
  bool is_public = false;
  Millis asked_at = 0;
  std::optional<Millis> answered_at;
  std::string asker_name;
  bool is_own = false;  // asked by the reader or a teammate
  std::string asker_full_name;
  bool is_corrected = false;  // its answer has been replaced by another text
};

namespace clarifications {

// Stores only the members from `contest` to `question`.
Id add(Connection& db, const Clarification& clarification);
// Returns false if the contest has no clarification with that id.
bool answer(Connection& db, std::string_view contest, Id id, const std::string& text, bool is_public);
void correct(Connection& db, Id announcement, const std::string& text,
             const std::optional<std::string>& problem);
// The most recently changed come first. Unless `all` is set, lists only the public ones and the reader's own.
std::vector<Clarification> list(Connection& db, std::string_view contest, std::optional<Id> reader, bool all);

}  // namespace clarifications
}  // namespace judge

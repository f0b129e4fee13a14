// The edits that make a solution right on its counterexample, and what the edited program gets.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/fix/fix.hpp"
#include "records/record_json.hpp"

namespace judge {

// As in LineEdit.
struct LineEditRecord {
  int line = 0;
  std::string before;
  std::string after;

  static void fields(auto& self, const auto& field) {
    field("line", self.line);
    field("before", self.before);
    field("after", self.after);
  }
};

// The first test that the edited program still fails.
struct SecondFaultRecord {
  std::string test;
  std::size_t number = 0;  // of that test, from 1
  Verdict verdict = Verdict::je;
  Message what;  // it quotes nothing from the test or the run
  std::vector<Diagnostic> notes;
  std::optional<int> line;  // where it crashes, in the source as it was sent

  static void fields(auto& self, const auto& field) {
    field("test", self.test);
    field("number", self.number);
    field("verdict", self.verdict);
    field("message", self.what);
    field("notes", self.notes);
    field("line", self.line, if_set);
  }
};

struct FixRecord {
  std::vector<LineEditRecord> edits;
  Verdict verdict = Verdict::je;
  std::optional<SecondFaultRecord> remaining;

  static void fields(auto& self, const auto& field) {
    field("edits", self.edits);
    field("verdict", self.verdict);
    field("remaining", self.remaining, if_set);
  }
};

FixRecord record_of(const Fix& fix, const Problem& problem);

// That a fix exists and what it achieves. It gives nothing of the edits away but their number.
Message summary_of(const FixRecord& fix);
// What the edited program gets.
Message outcome_of(const FixRecord& fix);

}  // namespace judge

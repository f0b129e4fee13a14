// What `problem verify` found, and the outcomes of publishing and exporting a problem.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "authoring/verify.hpp"
#include "records/fix_record.hpp"
#include "records/record_json.hpp"

namespace judge {

enum class WrongProgramKind { solution, variant };
constexpr std::array<std::string_view, 2> json_names(WrongProgramKind /*kind*/) {
  return {"solution", "variant"};
}

// Which tests catch one wrong solution, or one wrong variant of a built-in reference.
struct StrengthRecord {
  WrongProgramKind kind = WrongProgramKind::solution;
  std::optional<std::string> name;
  std::optional<Message> behaviour;  // of a variant
  std::vector<std::string> caught_by;
  bool stopped_early = false;
  std::optional<std::string> witness;  // an input that catches a variant that no test catches

  static void fields(auto& self, const auto& field) {
    field("kind", self.kind);
    field("name", self.name);
    field("behaviour", self.behaviour);
    field("caught_by", self.caught_by);
    field("stopped_early", self.stopped_early);
    field("witness", self.witness);
  }
};

// An edit of an accepted solution that passes every test, and an input that it fails.
struct SurvivingEditRecord {
  std::string file;
  int line = 0;
  std::vector<LineEditRecord> edits;
  std::string input;
  std::string expected;
  std::string actual;
  Verdict verdict = Verdict::wa;

  static void fields(auto& self, const auto& field) {
    field("file", self.file);
    field("line", self.line);
    field("edits", self.edits);
    field("input", self.input);
    field("expected", self.expected);
    field("actual", self.actual);
    field("verdict", self.verdict);
  }
};

struct VerificationRecord {
  std::vector<Finding> findings;
  std::optional<Duration> suggested_time_limit;
  std::vector<std::string> tests;
  std::vector<StrengthRecord> strength;
  std::size_t edits_tried = 0;
  std::vector<SurvivingEditRecord> surviving_edits;

  static void fields(auto& self, const auto& field) {
    field("findings", self.findings);
    field("suggested_time_limit_ms", self.suggested_time_limit);
    field("tests", self.tests);
    field("strength", self.strength);
    field("edits_tried", self.edits_tried);
    field("surviving_edits", self.surviving_edits);
  }
};

struct PublicationOutcome {
  std::optional<Diagnostic> error;  // why the upload was not verified to the end
  bool cancelled = false;
  bool published = false;
  bool changed = false;  // false if the newest version had the same files
  std::optional<std::int64_t> version;
  VerificationRecord verification;
  std::vector<std::string> added_tests;

  static void fields(auto& self, const auto& field) {
    field("error", self.error, if_set);
    field("cancelled", self.cancelled, if_set);
    field("published", self.published);
    field("changed", self.changed);
    field("version", self.version);
    if (self.error) return field("findings", self.verification.findings);
    VerificationRecord::fields(self.verification, field);
    field("added_tests", self.added_tests);
  }
};

struct ExportOutcome {
  std::optional<Diagnostic> error;  // set if the job failed
  bool exported = false;
  std::optional<std::int64_t> version;
  std::vector<Finding> findings;

  static void fields(auto& self, const auto& field) {
    field("error", self.error, if_set);
    field("exported", self.exported);
    field("version", self.version, if_set);
    field("findings", self.findings);
  }
};

VerificationRecord record_of(const Verification& verification);

// Each finding is a diagnostic with a "level".
inline json::value json_of(const Findings& findings, Locale locale) {
  return record_json::encode(findings.all, locale);
}

}  // namespace judge

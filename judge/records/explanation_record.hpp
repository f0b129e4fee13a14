// Why a solution fails: its smallest failing input, and the likely mistake.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "explain/explain.hpp"
#include "records/fix_record.hpp"
#include "records/run_record.hpp"
#include "render/pictures/svg.hpp"
#include "scoring/homework.hpp"

namespace judge {

struct InputSizeRecord {
  std::size_t cases = 0;
  std::int64_t cells = 0;
  // Of the largest case, if the input has a main grid.
  std::optional<int> rows;
  std::optional<int> cols;
  std::optional<int> layers;
  std::optional<std::int64_t> items;  // if the input has lists

  static void fields(auto& self, const auto& field) {
    field("cases", self.cases);
    field("cells", self.cells);
    field("rows", self.rows, if_set);
    field("cols", self.cols, if_set);
    field("layers", self.layers, if_set);
    field("items", self.items, if_set);
  }
};

// A different result that the same input gave on another run.
struct OtherResultRecord {
  Verdict verdict = Verdict::je;
  std::string actual;
  std::string returned;          // as in CallRecord
  std::vector<std::string> cut;  // see truncate.hpp

  static void fields(auto& self, const auto& field) {
    field("verdict", self.verdict);
    field("actual", self.actual);
    field("returned_value", self.returned, if_set);
    field("cut", self.cut, if_set);
  }
};

struct CounterexampleRecord {
  std::string input;
  std::string expected;
  std::string actual;
  Verdict verdict = Verdict::je;
  std::string log;
  std::vector<Diagnostic> notes;
  std::optional<InputSizeRecord> size;      // empty if the input is plain text
  std::optional<std::size_t> failing_case;  // from 1; set if every input has several cases and one matters
  bool is_whole_test = false;               // a smaller one has not been looked for yet
  bool deterministic = true;
  std::vector<OtherResultRecord> other_results;
  std::vector<TurnRecord> dialogue;
  CallRecord call;
  std::vector<std::string> cut;

  static void fields(auto& self, const auto& field) {
    field("input", self.input);
    field("expected", self.expected);
    field("actual", self.actual);
    field("verdict", self.verdict);
    field("stderr", self.log);
    field("notes", self.notes);
    field("size", self.size);
    field("failing_case", self.failing_case, if_set);
    field("whole_test", self.is_whole_test, if_set);
    field("deterministic", self.deterministic);
    field("other_results", self.other_results, if_set);
    field("dialogue", self.dialogue, if_set);
    CallRecord::fields(self.call, field);
    field("cut", self.cut, if_set);
  }
};

struct DiagnosisRecord {
  std::string mistake;  // its id in mistakes.yaml
  Message hint;
  Message what;
  Message evidence;

  static void fields(auto& self, const auto& field) {
    field("mistake", self.mistake);
    field("hint", self.hint);
    field("what", self.what);
    field("evidence", self.evidence);
  }
};

constexpr std::array<std::string_view, 4> json_names(FaultLocation::Kind /*kind*/) {
  return {"crash", "sanitizer", "fix", "hot"};
}

struct LocationRecord {
  int line = 0;
  FaultLocation::Kind kind = FaultLocation::Kind::crash;
  Message what;
  std::string text;  // of that line of the source

  static void fields(auto& self, const auto& field) {
    field("line", self.line);
    field("kind", self.kind);
    field("message", self.what);
    field("text", self.text);
  }
};

struct ScalingRunRecord {
  InputSizeRecord size;
  Verdict verdict = Verdict::je;
  Duration time{};
  Bytes memory;

  static void fields(auto& self, const auto& field) {
    InputSizeRecord::fields(self.size, field);
    field("verdict", self.verdict);
    field("time_ms", self.time);
    field("memory_kib", self.memory);
  }
};

// With `cells` times as many cells, and `items` times as many items, the solution took `time` times as long.
struct GrowthRecord {
  Decimal cells;
  Decimal time;
  bool at_least = false;         // the larger run was stopped at the time limit
  std::optional<Decimal> items;  // if the input has lists

  static void fields(auto& self, const auto& field) {
    field("cells", self.cells);
    field("time", self.time);
    field("at_least", self.at_least);
    field("items", self.items, if_set);
  }
};

struct ScalingRecord {
  std::optional<std::string> family;
  std::vector<ScalingRunRecord> runs;
  std::optional<GrowthRecord> growth;
  std::optional<GrowthRecord> with_items;  // if only the number of items changes
  std::optional<GrowthRecord> with_cells;
  std::vector<Diagnostic> sentences;

  static void fields(auto& self, const auto& field) {
    field("family", self.family);
    field("runs", self.runs);
    field("growth", self.growth);
    field("with_items", self.with_items, if_set);
    field("with_cells", self.with_cells, if_set);
    field("sentences", self.sentences, if_set);
  }
};

// Another language, in which the same source passes every test.
struct FasterLanguageRecord {
  std::string language;
  Duration time{};
  Message what;

  static void fields(auto& self, const auto& field) {
    field("language", self.language);
    field("time_ms", self.time);
    field("message", self.what);
  }
};

struct ExplanationRecord {
  std::optional<std::string> file;  // empty if the job failed; only `error` is set then
  std::string problem;
  std::string language;
  Verdict verdict = Verdict::je;
  Message compile_log;
  std::optional<CounterexampleRecord> counterexample;
  std::vector<LocationRecord> locations;
  std::optional<FixRecord> fix;
  bool fix_withheld = false;      // from this viewer, whether or not there is one; never stored
  std::optional<HelpLevel> help;  // if a homework limits it for this viewer; never stored
  std::optional<DiagnosisRecord> diagnosis;
  std::vector<Diagnostic> clues;
  std::optional<ScalingRecord> scaling;
  std::optional<FasterLanguageRecord> faster_language;
  bool tests_have_hole = false;  // it passes every test, but there is a counterexample
  std::size_t runs = 0;
  bool budget_spent = false;
  // Whether only a secret test fails. Empty if the search could use the secret tests, as it does in the
  // `explain` command and did in the first release. The counterexample may then be one of them.
  std::optional<bool> secret_test;
  Message headline;
  Message advice;
  // It is stored as SVG, because that has a size limit and the grid that it shows has none.
  std::optional<PerLanguage<Figures>> drawing;
  std::optional<Diagnostic> error;
  std::vector<std::string> cut;

  static void fields(auto& self, const auto& field) {
    field("file", self.file, if_set);
    field("error", self.error, if_set);
    if (!self.file) return;
    field("problem", self.problem);
    field("language", self.language);
    field("verdict", self.verdict);
    field("compile_log", self.compile_log);
    field("counterexample", self.counterexample);
    field("locations", self.locations);
    field("fix", self.fix);
    field("fix_withheld", self.fix_withheld, if_set);
    field("help", self.help, if_set);
    field("diagnosis", self.diagnosis);
    field("clues", self.clues);
    field("scaling", self.scaling);
    field("faster_language", self.faster_language, if_set);
    field("tests_have_hole", self.tests_have_hole);
    field("runs", self.runs);
    field("budget_spent", self.budget_spent);
    field("secret_test", self.secret_test, if_set);
    field("headline", self.headline, if_set);
    field("advice", self.advice, if_set);
    field("drawing", self.drawing, if_set);
    field("cut", self.cut, if_set);
  }

  // Whether the search ran out of time or failed.
  [[nodiscard]] bool is_unfinished() const { return budget_spent || error; }
};

struct ExplainedFile {
  const Problem& problem;
  const Source& source;
  const Explanation& explanation;
};

// What `explain --json` prints.
ExplanationRecord record_of(const ExplainedFile& file);
// What the server stores first: long texts are truncated, and the sentences and drawing of the page are
// added.
ExplanationRecord page_record_of(const ExplainedFile& file, Verdict graded_verdict);
// What it adds later. The counterexample stays as it is, since it may have been read already, unless it was a
// whole test.
void add_cause_to_page(ExplanationRecord& record, const ExplainedFile& file);
// For these two there must be a counterexample.
CallRecord call_record_of(const ExplainedFile& file);
SvgDocument svg_document_of(const ExplainedFile& file);

}  // namespace judge

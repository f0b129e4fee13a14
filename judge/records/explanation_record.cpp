#include "records/explanation_record.hpp"

#include <cmath>

#include "explain/locations/locator.hpp"
#include "explain/wording.hpp"
#include "records/truncate.hpp"

namespace judge {
namespace {

InputSizeRecord input_size_of(const ObservedRun& observed) {
  const Instance& instance = observed.input.instance;
  InputSizeRecord size{instance.cases.size(), observed.cells()};
  if (instance.cases.empty()) return size;
  if (observed.format->has_main_grid()) {
    const Shape shape = largest_case(instance).grid.shape();
    size = {size.cases, size.cells, shape.rows, shape.cols, shape.layers};
  }
  if (!observed.format->lists.empty()) size.items = observed.items();
  return size;
}

CounterexampleRecord counterexample_of(const ExplainedFile& file) {
  const Explanation& explanation = file.explanation;
  const ObservedRun& found = *explanation.counterexample;
  CounterexampleRecord record{.input = found.input.text,
                              .expected = found.expected,
                              .actual = found.run.output,
                              .verdict = found.run.verdict,
                              .log = found.run.log,
                              .notes = as_diagnostics(found.run.notes),
                              .is_whole_test = explanation.is_whole_test,
                              .deterministic = explanation.other_results.empty(),
                              .dialogue = record_of(found.run.dialogue),
                              .call = call_record_of(file)};
  if (!found.input.instance.cases.empty()) record.size = input_size_of(found);
  if (explanation.failing_case) record.failing_case = explanation.failing_case->index + 1;
  for (const JudgedRun& other : explanation.other_results)
    record.other_results.push_back({other.verdict, other.output, other.returned});
  return record;
}

Decimal rounded_to_tenths(double number) { return {std::llround(number * 10) * (Decimal::one / 10)}; }

ScalingRecord scaling_record_of(const Scaling& scaling) {
  ScalingRecord record;
  if (!scaling.made_from.empty()) record.family = scaling.made_from;
  for (const ObservedRunPtr& each : scaling.runs_by_size)
    record.runs.push_back({input_size_of(*each), each->run.verdict, each->run.time, each->run.memory});
  const auto record_of_growth = [&](const std::optional<Growth>& growth) -> std::optional<GrowthRecord> {
    if (!growth) return std::nullopt;
    GrowthRecord ratios{rounded_to_tenths(growth->cells), rounded_to_tenths(growth->time), growth->at_least};
    if (record.runs.back().size.items) ratios.items = rounded_to_tenths(growth->items);
    return ratios;
  };
  record.growth = record_of_growth(scaling.growth);
  record.with_items = record_of_growth(scaling.with_items);
  record.with_cells = record_of_growth(scaling.with_cells);
  return record;
}

void add_cause(ExplanationRecord& record, const ExplainedFile& file) {
  const Explanation& explanation = file.explanation;
  for (const FaultLocation& each : explanation.locations)
    record.locations.push_back({each.line, each.kind, each.what, line_of(file.source, each.line)});
  if (explanation.fix) record.fix = record_of(*explanation.fix, file.problem);
  if (const auto& found = explanation.diagnosis)
    record.diagnosis = {found->mistake, to_message(found->hint), to_message(found->what), found->evidence};
  if (const auto& faster = explanation.faster_language)
    record.faster_language = {faster->language->id, faster->time, faster->sentence()};
  record.clues = as_diagnostics(explanation.clues);
  record.runs += explanation.runs;
  record.budget_spent = record.budget_spent || explanation.ran_out_of_time;
}

}  // namespace

CallRecord call_record_of(const ExplainedFile& file) {
  const ObservedRun& found = *file.explanation.counterexample;
  return call_record_of(file.problem.spec, *file.source.language, found.input.text, found.expected,
                        found.run);
}

ExplanationRecord record_of(const ExplainedFile& file) {
  const Explanation& explanation = file.explanation;
  const Grade& grade = explanation.grade;
  ExplanationRecord record{.file = file.source.shown_name,
                           .problem = file.problem.spec.id,
                           .language = file.source.language->id,
                           .verdict = grade.verdict,
                           .compile_log = full_compile_log(grade),
                           .tests_have_hole = grade.verdict == Verdict::ac && explanation.counterexample,
                           .secret_test = explanation.fails_only_secret_test,
                           .error = judge_error_in(grade)};
  if (explanation.counterexample) record.counterexample = counterexample_of(file);
  if (explanation.scaling) record.scaling = scaling_record_of(*explanation.scaling);
  add_cause(record, file);
  return record;
}

ExplanationRecord page_record_of(const ExplainedFile& file, Verdict graded_verdict) {
  const Explanation& explanation = file.explanation;
  ExplanationRecord record = record_of(file);
  truncate_texts(record);
  // The explainer ran the failed tests again, and a borderline solution may have passed them this time.
  record.verdict = graded_verdict;
  record.tests_have_hole = false;
  if (!explanation.counterexample) return record;
  record.headline = headline_of(explanation);
  record.drawing = {figures_of(explanation.pictures, Locale::en),
                    figures_of(explanation.pictures, Locale::ko)};
  if (explanation.scaling)
    record.scaling->sentences =
        as_diagnostics(scaling_sentences(*explanation.scaling, explanation.grade.budget));
  return record;
}

void add_cause_to_page(ExplanationRecord& record, const ExplainedFile& file) {
  if (record.counterexample.value().is_whole_test && file.explanation.counterexample) {
    record = page_record_of(file, record.verdict);
  } else {
    add_cause(record, file);
  }
  if (file.explanation.counterexample && !record.budget_spent) record.advice = advice_for(file.explanation);
}

SvgDocument svg_document_of(const ExplainedFile& file) {
  const Explanation& explanation = file.explanation;
  const ObservedRun& found = *explanation.counterexample;
  SvgDocument document{message("text.dotted", name_of(found.run.verdict), headline_of(explanation)),
                       message("text.dotted", file.problem.spec.title, file.source.shown_name),
                       {},
                       explanation.pictures,
                       found.run.notes};
  const CallRecord call = call_record_of(file);
  if (!explanation.scaling) {
    document.excerpts.push_back(
        {file.problem.spec.function ? message("report.call") : message("report.input"),
         file.problem.spec.function ? call.code : found.input.text});
  }
  if (file.problem.spec.function) {
    document.excerpts.push_back({message("report.expected"), call.expected});
    document.excerpts.push_back({message("report.returned"), call.returned});
  } else if (file.problem.interactor) {
    document.excerpts.push_back({message("explain.dialogue"), text_of(found.run.dialogue, 15)});
  } else {
    document.excerpts.push_back({message("report.expected"), found.expected});
    document.excerpts.push_back({message("report.actual"), found.run.output});
  }
  if (explanation.scaling)
    std::ranges::copy(scaling_sentences(*explanation.scaling, explanation.grade.budget),
                      std::back_inserter(document.paragraphs));
  for (const FaultLocation& each : explanation.locations)
    document.paragraphs.push_back(message("text.about", message("location.line", each.line), each.what));
  if (const auto& diagnosis = explanation.diagnosis; diagnosis && !explanation.fix) {
    document.paragraphs.push_back(
        message("text.sentence_then", message("explain.likely", diagnosis->what), diagnosis->hint));
  }
  return document;
}

}  // namespace judge

#include "problem/spec.hpp"

#include <algorithm>

#include "base/date_time.hpp"
#include "base/files/file_names.hpp"
#include "base/size_limits.hpp"
#include "base/text/saved_text.hpp"
#include "base/text/text.hpp"
#include "problem/description/legend.hpp"
#include "problem/description/rule_wording.hpp"
#include "problem/function/call_input.hpp"
#include "problem/function/result_text.hpp"
#include "problem/input/measures.hpp"
#include "problem/input/parser.hpp"
#include "problem/input/parts/cell_runs.hpp"
#include "problem/input/printer.hpp"
#include "problem/input/validator.hpp"

namespace judge {
namespace {

Duration read_time_limit(const Yaml& time) { return time.duration(least_time_limit, most_time_limit); }
Bytes read_memory_limit(const Yaml& memory) { return memory.bytes(least_memory_limit, most_memory_limit); }

// Reads each key of a map separately, so that a fault in one key does not hide the faults of the others.
class KeyReader {
 public:
  KeyReader(const Yaml& keys, std::string_view allowed, Diagnostics& faults) : keys_(keys), faults_(faults) {
    std::ignore = keys.entries();
    faults.attempt([&] { keys.allow_keys(allowed); });
  }

  // Both return true if there was no fault.
  template <class Read>
  bool need(std::string_view key, const Read& read) {
    return faults_.attempt([&] { read(keys_.at(key)); });
  }
  template <class Read>
  bool may_have(std::string_view key, const Read& read) {
    return keys_.find(key) == nullptr || need(key, read);
  }

 private:
  const Yaml& keys_;
  Diagnostics& faults_;
};

void read_language_limits(const Yaml::Entry& entry, ProblemLimits& limits, Diagnostics& faults) {
  LanguageLimits& language = limits.languages[entry.key.text()];
  language.where = entry.key.where();
  KeyReader keys(entry.value, "time memory", faults);
  keys.may_have("time", [&](const Yaml& v) { language.time = read_time_limit(v); });
  keys.may_have("memory", [&](const Yaml& v) { language.memory = read_memory_limit(v); });
}

void read_limits(const Yaml& map, ProblemLimits& limits, Diagnostics& faults) {
  KeyReader keys(map, "time memory languages allowances output source", faults);
  keys.need("time", [&](const Yaml& v) { limits.time = read_time_limit(v); });
  keys.need("memory", [&](const Yaml& v) { limits.memory = read_memory_limit(v); });
  keys.may_have("allowances", [&](const Yaml& v) { limits.allowances = v.boolean(); });
  keys.may_have("output", [&](const Yaml& v) { limits.output = v.bytes(kibibytes(1), gibibytes(16)); });
  keys.may_have("source", [&](const Yaml& v) { limits.source = v.bytes(kibibytes(1), gibibytes(1)); });
  keys.may_have("languages", [&](const Yaml& v) {
    for (const Yaml::Entry& entry : v.entries())
      faults.attempt([&] { read_language_limits(entry, limits, faults); });
  });
}

std::vector<std::string> read_words(const Yaml& list) {
  std::vector<std::string> words;
  for (const Yaml& word : list.one_or_many()) words.push_back(word.prose());
  return words;
}

Credits read_credits(const Yaml& map, Diagnostics& faults) {
  KeyReader keys(map, "author source source_url license rights_owner", faults);
  const auto text = [&](std::string_view key) {
    std::string result;
    keys.may_have(key, [&](const Yaml& v) { result = v.prose(); });
    return result;
  };
  return {text("author"), text("source"), text("source_url"), text("license"), text("rights_owner")};
}

// A date without a time means the start of that day in UTC.
Millis read_embargo(const Yaml& time) {
  Millis start = 0;
  const bool is_date =
      Diagnostics().attempt([&] { start = parse_moment(time.text() + " 00:00Z", time.where()).moment; });
  return is_date ? start : parse_moment(time.text(), time.where()).moment;
}

void read_legend(const Yaml& legend, Spec& spec, Diagnostics& faults) {
  for (const Yaml::Entry& entry : legend.entries())
    faults.attempt([&] { spec.legend[entry.key.text()] = entry.value.translated(); });
  if (!spec.format) return;
  for (const Symbol& symbol : spec.format->grid.alphabet.symbols) {
    const std::string role = shared_role(symbol.role);
    if (spec.format->is_on_a_line(role) && legend.find(role) != nullptr)
      faults.add(legend.at(role).where(), message("spec.legend_clash", role));
  }
  legend.allow_keys(join(legend_keys(*spec.format), " "));
}

std::string read_sample_output(const Yaml& output, const Spec& spec) {
  const std::string& text = output.lines();
  if (!spec.function) return text.ends_with('\n') ? text : text + '\n';
  try {
    return print_result(read_result(spec.function->signature.result, text));
  } catch (const BadInput& error) {
    output.fail(error.diagnostics().front().what);
  }
}

// A sample is kept only if its input, output and checker could be read.
void read_sample(const Yaml& map, Spec& spec, Diagnostics& faults) {
  KeyReader keys(map,
                 std::string("input output answer subtasks promise_arguments note checker") +
                     (spec.interactive() ? " dialogue" : ""),
                 faults);
  Sample sample;
  const bool has_input = keys.need("input", [&](const Yaml& v) { sample.input = read_input(spec, v); });
  const bool has_output = keys.need("output", [&](const Yaml& v) {
    sample.where = v.where();
    sample.output = read_sample_output(v, spec);
  });
  keys.may_have("answer", [&](const Yaml& v) { sample.answer = v.lines(); });
  keys.may_have("dialogue", [&](const Yaml& v) { sample.dialogue = v.lines(); });
  keys.may_have("note", [&](const Yaml& v) { sample.note = v.translated(); });
  keys.may_have("promise_arguments", [&](const Yaml& v) { sample.promise_arguments = read_arguments(&v); });
  const bool has_checker =
      keys.may_have("checker", [&](const Yaml& v) { sample.checker = read_checker_override(&v); });
  faults.attempt([&] { sample.subtasks = read_named_subtasks(map, spec); });
  if (has_input && has_output && has_checker) spec.samples.push_back(std::move(sample));
}

std::vector<Variable> read_bounds(const Yaml& vars, const InputFormat& format, Diagnostics& faults) {
  const std::vector<std::string> names = format.names();
  KeyReader keys(vars, join(names, " "), faults);
  std::vector<Variable> bounds;
  for (const Yaml::Entry& entry : vars.entries()) {
    faults.attempt([&] {
      const Range range(entry.value);
      range.allow(names);
      if (std::ranges::count(names, entry.key.text()) > 0) bounds.push_back({entry.key.text(), range, {}});
    });
  }
  return bounds;
}

// A faulty subtask is kept too, so that references to its name are not reported as faults. Returns false only
// if it is known to be worth no points.
bool read_subtask(const Yaml& map, Spec& spec, Diagnostics& faults) {
  KeyReader keys(map, "name points vars require needs", faults);
  std::vector<std::string> earlier(spec.subtasks.size());
  std::ranges::transform(spec.subtasks, earlier.begin(), &Subtask::name);
  Subtask& subtask = spec.subtasks.emplace_back();
  subtask.where = map.where();
  keys.need("name", [&](const Yaml& v) {
    subtask.name = v.prose();
    if (std::ranges::count(earlier, subtask.name) > 0) v.fail(message("spec.repeated", subtask.name));
  });
  keys.may_have("vars", [&](const Yaml& v) {
    if (spec.raw) v.fail(message("spec.needs_format", "vars"));
    if (spec.format) subtask.bounds = read_bounds(v, *spec.format, faults);
  });
  keys.may_have("require", [&](const Yaml& v) {
    if (spec.raw) v.fail(message("spec.needs_format", "require"));
    if (spec.format) subtask.requirements = read_requirements(v, *spec.format);
  });
  keys.may_have("needs", [&](const Yaml& v) {
    for (const Yaml& name : v.one_or_many()) subtask.needs.push_back(name.one_of(earlier));
  });
  return !keys.need("points", [&](const Yaml& v) { subtask.points = v.decimal(100'000); }) ||
         subtask.points != Decimal();
}

void read_subtasks(const Yaml& list, Spec& spec, Diagnostics& faults) {
  bool has_points = false;
  for (const Yaml& item : list.items()) {
    if (!faults.attempt([&] { has_points |= read_subtask(item, spec, faults); })) has_points = true;
  }
  if (!has_points) list.fail(message("spec.no_points"));
}

void read_input_keys(const Yaml& yaml, Spec& spec, const Settings& settings, Diagnostics& faults) {
  const Yaml& input = yaml.at("input");
  if (!input.is_scalar()) {
    spec.format = read_input_format(yaml, settings.grid_cells, spec.plan_version, faults);
    return;
  }
  spec.raw = input.one_of({"raw"}) == 0;
  for (const char* key : {"vars", "cases", "points", "require", "terrain", "legend"}) {
    if (spec.has_key(key)) faults.add(spec.where_is(key), message("spec.needs_format", key));
  }
}

void read_function_key(const Yaml& keys, Spec& spec) {
  if (spec.raw) keys.fail(message("spec.needs_format", "function"));
  for (const char* other : {"cases", "interactor"}) {
    if (spec.has_key(other)) keys.fail(message("function.not_with", other));
  }
  if (spec.format) spec.function = read_function(keys, *spec.format);
}

// The rows themselves are read, and their faults reported, by the testset module.
bool any_row_names_subtasks(const Yaml& rows) {
  const auto names_subtasks = [](const Yaml& row) { return row.is_map() && row.find("subtasks") != nullptr; };
  return rows.is_list() && std::ranges::any_of(rows.items(), names_subtasks);
}

}  // namespace

bool Spec::has_key(std::string_view name) const { return std::ranges::count(keys, name, &SpecKey::name) > 0; }

const Location& Spec::where_is(std::string_view name) const {
  const auto key = std::ranges::find(keys, name, &SpecKey::name);
  return key == keys.end() ? where : key->value_where;
}

SpecFile read_spec_file(const Path& folder, const Settings& settings) {
  const Path path = folder / spec_file_name;
  refuse_misnamed(path);
  const std::string bytes = under_limit("yaml_size", [&] { return read_file(path, settings.yaml.size); });
  return {folder, bytes, parse_yaml(bytes, shown_path(path), settings.yaml)};
}

Spec read_spec(const SpecFile& file, const Settings& settings, Diagnostics& faults,
               std::optional<int> plan_version) {
  Spec spec;
  spec.plan_version =
      plan_version ? *plan_version : locked_plan_version(file.folder).value_or(newest_plan_version);
  if (spec.plan_version < first_plan_version || spec.plan_version > newest_plan_version)
    throw BadInput(message("lock.unknown_plan", spec.plan_version, newest_plan_version));
  const Yaml& yaml = file.yaml;
  spec.folder = file.folder;
  spec.id = absolute_path(file.folder).filename().string();
  spec.bytes = file.bytes;
  spec.where = yaml.where();
  for (const auto& [key, value] : yaml.entries())
    spec.keys.push_back({key.text(), key.where(), value.where()});
  // A newer format may have keys that would be reported as unknown, so stop at once.
  if (yaml.find("format") != nullptr) yaml.require_format(1);
  faults.attempt([&] { yaml.require_format(1); });

  KeyReader keys(
      yaml,
      "format title aliases tags difficulty order credits uuid limits vars cases input points require "
      "promise promise_arguments legend terrain reference output checker interactor subtasks samples tests "
      "seed brute_force_cells embargo_until show_tests function",
      faults);
  keys.need("title", [&](const Yaml& v) { spec.title = v.translated(); });
  keys.may_have("credits", [&](const Yaml& v) { spec.credits = read_credits(v, faults); });
  keys.may_have("uuid", [&](const Yaml& v) { spec.uuid = v.prose(); });
  keys.may_have("aliases", [&](const Yaml& v) { spec.aliases = read_words(v); });
  keys.may_have("tags", [&](const Yaml& v) { spec.tags = read_words(v); });
  keys.may_have("difficulty", [&](const Yaml& v) { spec.difficulty = static_cast<int>(v.integer(1, 5)); });
  keys.may_have("order", [&](const Yaml& v) { spec.order = static_cast<int>(v.integer(1, 1'000'000)); });
  keys.may_have("embargo_until", [&](const Yaml& v) { spec.embargo_until = read_embargo(v); });
  keys.may_have("show_tests", [&](const Yaml& v) { spec.show_tests = v.boolean(); });
  keys.need("limits", [&](const Yaml& v) { read_limits(v, spec.limits, faults); });
  faults.attempt([&] { read_input_keys(yaml, spec, settings, faults); });
  keys.may_have("function", [&](const Yaml& v) { read_function_key(v, spec); });
  keys.may_have("legend", [&](const Yaml& v) { read_legend(v, spec, faults); });
  keys.may_have("subtasks", [&](const Yaml& v) { read_subtasks(v, spec, faults); });
  word_rules(spec);
  keys.may_have("samples", [&](const Yaml& v) {
    for (const Yaml& item : v.items()) faults.attempt([&] { read_sample(item, spec, faults); });
  });
  keys.may_have("tests", [&](const Yaml& v) { spec.rows_name_subtasks = any_row_names_subtasks(v); });
  if (spec.plan_version > first_plan_version) {
    for (const auto& [where, what] : cells_mistaken_for_words(spec)) faults.add(where, what);
  }
  return spec;
}

std::vector<Diagnostic> cells_mistaken_for_words(const Spec& spec) {
  if (!spec.format) return {};
  std::vector<Diagnostic> found;
  const std::vector<Symbol>& symbols = spec.format->grid.alphabet.symbols;
  for (const Symbol& symbol : symbols) {
    const auto has_it = [&](const Sample& sample) {
      return std::ranges::count(split_words(sample.input.text), symbol.text) > 0;
    };
    if (!looks_like_several(symbol.text) || std::ranges::any_of(spec.samples, has_it)) continue;
    found.push_back({symbol.where, ends_of_run(symbol.text) ? message("spec.run_is_word", symbol.text)
                                                            : message("spec.several_cells", symbol.text)});
  }
  return found;
}

Input read_input(const Spec& spec, std::string_view bytes, const std::string& file) {
  std::string text = decode_strictly(bytes, file);
  if (spec.raw) return {text.empty() || text.ends_with('\n') ? std::move(text) : text + '\n', {}};
  text = with_plain_spaces(std::move(text));
  if (trimmed(text).empty()) throw BadInput({file}, message("file.empty"));
  Instance instance = spec.function ? parse_instance_or_call(*spec.function, *spec.format, text, file)
                                    : parse_instance(*spec.format, text, file);
  return {print_instance(*spec.format, instance), std::move(instance)};
}

Input read_input(const Spec& spec, const Yaml& scalar) {
  const std::string& text = scalar.lines();
  if ((!spec.format && !spec.raw) || (spec.has_key("function") && !spec.function)) return {text, {}};
  try {
    return read_input(spec, text, "");
  } catch (const BadInput& error) {
    const auto& [where, what] = error.diagnostics().front();
    if (!where.file.empty()) throw;  // the fault is in one of the spec's own expressions
    scalar.fail(message("spec.bad_input", std::max(where.line, 1), std::max(where.column, 1), what));
  }
}

NamedSubtasks read_named_subtasks(const Yaml& keys, const Spec& spec) {
  const Yaml* list = keys.find("subtasks");
  if (list == nullptr) return std::nullopt;
  std::vector<std::string> names(spec.subtasks.size());
  std::ranges::transform(spec.subtasks, names.begin(), &Subtask::name);
  if (names.empty()) list->fail(message("spec.no_subtasks"));
  std::vector<std::size_t> places;
  for (const Yaml& name : list->one_or_many()) places.push_back(name.one_of(names));
  return places;
}

bool belongs_to(const Subtask& subtask, const Spec& spec, const Instance& instance) {
  return std::ranges::all_of(instance.cases, [&](const Case& test_case) {
    const auto broken = [&](const Variable& bound) {
      return check_variable(bound, test_case.values).has_value();
    };
    const auto met = [&](const Requirement& requirement) {
      return holds(requirement.condition, *spec.format, test_case);
    };
    return std::ranges::none_of(subtask.bounds, broken) && std::ranges::all_of(subtask.requirements, met);
  });
}

bool can_replace(const Instance& fresh, const Instance& original, const Spec& spec) {
  return std::ranges::all_of(spec.subtasks, [&](const Subtask& subtask) {
    return belongs_to(subtask, spec, fresh) || !belongs_to(subtask, spec, original);
  });
}

}  // namespace judge

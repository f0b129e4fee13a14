#include "testset/loading/plan_reader.hpp"

#include <map>
#include <memory>

#include "base/text/text.hpp"
#include "problem/input/placeholder_format.hpp"
#include "testset/loading/recipe_reader.hpp"
#include "testset/plan/planner.hpp"

namespace judge {
namespace {

// Each typed row goes to the planner as soon as it is read, so that reading stops at the limit on tests.
class RowReader {
 public:
  RowReader(const Problem& problem, const InputFormat& format, const JudgeConfig& config, Planner& planner)
      : spec_(problem.spec), terrain_(problem.terrain), format_(format), config_(config), planner_(planner) {}

  void read(const Yaml& keys, Diagnostics& faults) {
    TestRow shared{.where = keys.where()};
    if (keys.is_scalar()) {
      std::ignore = keys.one_of({"default"});
      return planner_.add(shared);
    }
    faults.attempt([&] { shared.checker = read_checker_override(keys.find("checker")); });
    faults.attempt([&] { shared.subtasks = read_named_subtasks(keys, spec_); });
    faults.attempt([&] { shared.promise_arguments = read_arguments(keys.find("promise_arguments")); });
    for (const char* key : {"answer", "subtasks", "promise_arguments"}) {
      if (const Yaml* value = keys.find(key); value != nullptr && spec_.plan_version > first_plan_version)
        shared.distinction.append(key).append(value->canonical());
    }
    for (const Combination& combination : combinations_of(keys, config_.settings.tests)) {
      faults.attempt([&] { planner_.add(with_source(shared, combination)); });
      if (planner_.is_over_limit()) break;
    }
  }

 private:
  TestRow with_source(TestRow row, const Combination& combination) {
    const Yaml& keys = *combination.row;
    if (const Yaml* family = combination.find("family")) {
      if (spec_.raw) family->fail(message("spec.needs_format", "family"));
      if (family->text() == "exhaustive") {
        row.source = read_exhaustive_recipe(combination, format_);
      } else if (const Family* known = find_family(family->text())) {
        row.source = read_recipe(*known, combination, format_, terrain_);
      } else {
        report_unknown_family(*family, combination);
      }
    } else if (const Yaml* text = combination.find("input")) {
      keys.allow_keys("input subtasks promise_arguments checker");
      row.source = read_input(spec_, *text);
      row.where = text->where();
    } else if (const Yaml* file = combination.find("file")) {
      row.source = read_file_row(*file, keys);
      row.where = file->where();
    } else if (const Yaml* folder = combination.find("folder")) {
      keys.allow_keys("folder subtasks promise_arguments checker");
      row.source = TestRow::Folder{folder->text()};
      row.where = folder->where();
    } else if (const Yaml* program = combination.find("generator")) {
      row.source = read_generator_row(*program, combination);
    } else if (const Family* implied = implied_family(keys, format_, terrain_)) {
      if (spec_.raw) keys.fail(message("spec.needs_format", keys.entries()[0].key.text()));
      row.source = read_recipe(*implied, combination, format_, terrain_);
    } else {
      const std::string first = keys.entries().empty() ? "" : keys.entries()[0].key.text();
      keys.fail(with_suggestion(message("spec.no_kind"), first,
                                {"family", "input", "file", "folder", "generator"}));
    }
    if (auto* recipe = std::get_if<Recipe>(&row.source))
      recipe->wraps_levels = spec_.plan_version == first_plan_version;
    if (const Yaml* count = combination.find("count")) row.count = count->integer(1, most_repeats);
    return row;
  }

  // Also reports the faults of the keys that all families have.
  void report_unknown_family(const Yaml& name, const Combination& combination) const {
    std::vector<std::string> names{"exhaustive"};
    for (const Family& known : all_families()) names.push_back(known.name);
    Diagnostics faults;
    faults.add(name.where(),
               with_suggestion(message("test.unknown_family", abbreviated(name.text())), name.text(), names));
    faults.attempt([&] { read_recipe(Family(), combination, format_, terrain_); });
    faults.throw_if_any();
  }

  static TestRow::File read_file_row(const Yaml& file, const Yaml& keys) {
    keys.allow_keys("file answer name subtasks promise_arguments checker");
    const auto text_of = [&](std::string_view key) {
      return keys.find(key) == nullptr ? "" : keys.at(key).prose();
    };
    // A row with an answer or a name has one file, not a list.
    const bool is_single = keys.find("answer") != nullptr || keys.find("name") != nullptr;
    return {(is_single ? keys.at("file") : file).text(), text_of("answer"), text_of("name")};
  }

  TestRow::Generator read_generator_row(const Yaml& name, const Combination& combination) {
    combination.row->allow_keys("generator arguments count subtasks promise_arguments checker");
    std::shared_ptr<const Tool>& tool = generators_[name.text()];
    if (!tool) tool = std::make_shared<const Tool>(read_tool(name.text(), name.where(), spec_, config_));
    const Yaml* arguments = combination.find("arguments");
    const std::vector<std::string_view> words =
        split_words(arguments == nullptr ? std::string_view() : arguments->prose());
    return {name.text(), {tool, {words.begin(), words.end()}}};
  }

  const Spec& spec_;
  const Terrain& terrain_;
  const InputFormat& format_;
  const JudgeConfig& config_;
  Planner& planner_;
  std::map<std::string, std::shared_ptr<const Tool>> generators_;  // by path
};

}  // namespace

void read_plan(const Yaml& yaml, Problem& problem, const JudgeConfig& config,
               const std::string& secret_seed) {
  const Spec& spec = problem.spec;
  const InputFormat format = format_or_placeholder(spec, yaml);
  Diagnostics faults;
  if (const Yaml* seed = yaml.find("seed")) faults.attempt([&] { problem.seed = seed->text(); });
  faults.attempt([&] { problem.promise_arguments = read_arguments(yaml.find("promise_arguments")); });
  problem.terrain = {CellSet::only(0),
                     CellSet::only(0)};  // so that a faulty terrain is not reported for every row
  if (!spec.raw) faults.attempt([&] { problem.terrain = read_terrain(yaml.find("terrain"), format.grid); });

  Planner planner(problem, config.settings, secret_seed);
  RowReader reader(problem, format, config, planner);
  faults.attempt([&] {
    if (!spec.has_key("tests")) return planner.add({.source = TestRow::DefaultPlan(), .where = spec.where});
    for (const Yaml& row : yaml.at("tests").items()) {
      faults.attempt([&] { reader.read(row, faults); });
      if (planner.is_over_limit()) break;
    }
  });
  faults.throw_if_any();
  if (spec.format || spec.raw) problem.plan = planner.finish();
}

}  // namespace judge

#include "testset/plan.hpp"

#include <map>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "problem/printer.hpp"
#include "testset/exhaustive.hpp"

namespace judge {
namespace {

class Planner {
 public:
  Planner(const Spec& spec, const Resources& resources)
      : spec_(spec), resources_(resources), most_(resources.settings.tests) {}

  std::vector<PlannedTest> plan() {
    if (const Yaml* seed = spec_.yaml.find("seed")) seed_ = seed->text();
    if (spec_.format) terrain_ = read_terrain(spec_.yaml.find("terrain"), spec_.format->grid);
    for (std::size_t index = 0; index < spec_.samples.size(); ++index) {
      add("sample", "sample #" + std::to_string(index + 1), spec_.samples[index].where).source =
          PlannedTest::FromSample{index};
    }
    Diagnostics faults;
    for (const Yaml& row : spec_.yaml.at("tests").items()) {
      faults.attempt([&] {
        for (const Combination& combination : combinations_of(row, most_)) add_combination(combination);
      });
      if (std::ssize(tests_) > most_) break;
    }
    faults.throw_if_any();
    if (tests_.empty()) spec_.yaml.at("tests").fail(message("test.none"));
    return std::move(tests_);
  }

 private:
  PlannedTest& add(const std::string& kind, const std::string& description, const Location& where) {
    if (!descriptions_.insert(description).second) return repeat_;
    const std::string name = kind + "-" + std::to_string(++counts_[kind]);
    tests_.push_back({kind, name, description, where, seed_from({seed_, description}), {}});
    if (std::ssize(tests_) > most_) throw BadInput(where, message("test.too_many", most_));
    return tests_.back();
  }

  // One test for each repeat.
  template <class Source>
  void add_repeats(const Combination& combination, const std::string& kind, const std::string& description,
                   const Source& source) {
    const Yaml* count = combination.find("count");
    const std::int64_t repeats = count == nullptr ? 1 : count->integer(1, 1'000'000'000);
    for (std::int64_t repeat = 1; repeat <= repeats; ++repeat) {
      add(kind, repeat == 1 ? description : description + " #" + std::to_string(repeat),
          combination.row->where())
          .source = source;
    }
  }

  void add_combination(const Combination& combination) {
    const Yaml& row = *combination.row;
    if (const Yaml* family = combination.find("family")) {
      add_family(*family, combination);
    } else if (const Yaml* text = combination.find("input")) {
      row.allow_keys("input");
      const Input input = read_input(spec_, *text);
      add("given", "input " + content_hash(input.text).substr(0, 16), text->where()).source = input;
    } else if (const Yaml* name = combination.find("file")) {
      row.allow_keys("file");
      add("given", "file " + name->text(), name->where()).source =
          PlannedTest::FromFile{read_problem_file(*name, spec_, resources_.settings.input_size)};
    } else if (const Yaml* program = combination.find("generator")) {
      add_generator(*program, combination);
    } else {
      row.fail(message("spec.one_of_keys", "family, input, file, generator"));
    }
  }

  void add_family(const Yaml& name, const Combination& combination) {
    if (!spec_.format) name.fail(message("spec.needs_format", "family"));
    if (name.text() == "exhaustive") {
      Enumeration all = enumerate(combination, *spec_.format, terrain_, seed_, most_);
      for (std::size_t i = 0; i < all.instances.size(); ++i) {
        add("exhaustive", all.description + " #" + std::to_string(i + 1), combination.row->where()).source =
            Input{print_instance(*spec_.format, all.instances[i]), all.instances[i]};
      }
      return;
    }
    const Family* family = find_family(name.text());
    if (family == nullptr) {
      std::vector<std::string> names{"exhaustive"};
      for (const Family& known : all_families()) names.push_back(known.name);
      name.fail(
          with_suggestion(message("test.unknown_family", abbreviated(name.text())), name.text(), names));
    }
    const Recipe recipe = read_recipe(*family, combination, *spec_.format, terrain_);
    add_repeats(combination, family->name, recipe.description, PlannedTest::FromRecipe{recipe});
  }

  void add_generator(const Yaml& name, const Combination& combination) {
    combination.row->allow_keys("generator arguments count");
    std::shared_ptr<const Tool>& tool = generators_[name.text()];
    if (!tool) tool = std::make_shared<const Tool>(read_tool(name, spec_, resources_));
    PlannedTest::FromGenerator source{tool, {}};
    std::string description = "generator " + name.text();
    if (const Yaml* arguments = combination.find("arguments")) {
      for (const std::string_view word : split_words(arguments->text()))
        description += " " + source.arguments.emplace_back(word);
    }
    add_repeats(combination, "generated", description, source);
  }

  const Spec& spec_;
  const Resources& resources_;
  std::int64_t most_;
  std::string seed_;
  Terrain terrain_;
  std::vector<PlannedTest> tests_;
  PlannedTest repeat_;  // takes the place of a test that is left out
  std::set<std::string> descriptions_;
  std::map<std::string, int> counts_;
  std::map<std::string, std::shared_ptr<const Tool>> generators_;
};

}  // namespace

std::vector<PlannedTest> read_plan(const Spec& spec, const Resources& resources) {
  return Planner(spec, resources).plan();
}

}  // namespace judge

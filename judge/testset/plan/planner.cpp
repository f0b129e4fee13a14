#include "testset/plan/planner.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/crypto/hash.hpp"
#include "base/size_limits.hpp"
#include "base/text/saved_text.hpp"
#include "base/text/text.hpp"
#include "problem/input/printer.hpp"
#include "testset/generation/exhaustive.hpp"
#include "testset/plan/default_plan.hpp"
#include "testset/plan/test_files.hpp"
#include "testset/problem_files.hpp"

namespace judge {
namespace {

// Anyone can generate a family's tests, and added tests are mostly counterexamples that the judge found.
bool is_setters_own(const PlannedTest& test) {
  return test.kind == "generated" || (test.kind == "given" && !test.is_added());
}

// A test's name is used as a file name, and without quotes in the lock file.
std::string safe_test_name(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return !is_letter(c) && !is_digit(c) && c != '_' && c != '.'; }, '-');
  text.erase(0, text.find_first_not_of("-."));
  return text.substr(0, 64);
}

}  // namespace

Planner::Planner(const Problem& problem, const Settings& settings, std::string secret_seed)
    : problem_(problem),
      spec_(problem.spec),
      settings_(settings),
      secret_seed_(std::move(secret_seed)),
      memory_left_(settings.server.upload_size.size()) {
  for (std::size_t index = 0; index < spec_.samples.size(); ++index) {
    const Sample& sample = spec_.samples[index];
    const TestRow row{{}, 1, sample.where, sample.checker, sample.subtasks, sample.promise_arguments};
    add_copies(row, "sample", "sample #" + std::to_string(index + 1), PlannedTest::FromSample{index});
    if (sample.answer) tests_.back().answer.emplace(*sample.answer);
  }
}

void Planner::add(const TestRow& row) {
  if (const auto* recipe = std::get_if<Recipe>(&row.source)) {
    add_copies(row, recipe->family->name, recipe->description, PlannedTest::FromRecipe{*recipe});
  } else if (const auto* exhaustive = std::get_if<ExhaustiveRecipe>(&row.source)) {
    if (const auto obstacle = add_exhaustive(row, *exhaustive))
      throw BadInput(obstacle->where, obstacle->what);
  } else if (const auto* input = std::get_if<Input>(&row.source)) {
    add_copies(row, "given", "input " + content_hash(input->text).substr(0, 16), *input);
  } else if (const auto* file = std::get_if<TestRow::File>(&row.source)) {
    add_file(row, *file);
  } else if (const auto* folder = std::get_if<TestRow::Folder>(&row.source)) {
    if (add_folder(row, folder->path) == 0)
      throw BadInput(row.where, message("test.empty_folder", folder->path));
  } else if (const auto* generator = std::get_if<TestRow::Generator>(&row.source)) {
    std::string description = "generator " + generator->path;
    for (const std::string& argument : generator->program.arguments) description += " " + argument;
    add_copies(row, "generated", description, generator->program);
  } else if (const auto* found = std::get_if<PlannedTest::FromSearch>(&row.source)) {
    const std::string goal = found->goal == AnswerGoal::largest ? "largest" : "smallest";
    add_copies(row, "extreme",
               "extreme answer=" + goal + " size=" + to_text(found->search->size, spec_.format->grid),
               *found);
  } else {
    add_default_plan(row.where);
  }
}

std::vector<PlannedTest> Planner::finish() {
  if (std::error_code absent; std::filesystem::is_directory(spec_.folder / added_tests_folder, absent))
    add_folder({.where = spec_.where}, std::string(added_tests_folder));
  if (tests_.empty()) throw BadInput(spec_.where_is("tests"), message("test.none"));
  for (PlannedTest& test : tests_) {
    if (test.promise_arguments.empty()) test.promise_arguments = problem_.promise_arguments;
    test.is_secret = !spec_.show_tests && is_setters_own(test);
    const bool is_random = std::holds_alternative<PlannedTest::FromRecipe>(test.source) ||
                           std::holds_alternative<PlannedTest::FromSearch>(test.source) ||
                           std::holds_alternative<PlannedTest::FromGenerator>(test.source);
    if (is_random && !secret_seed_.empty())
      test.public_seed = std::exchange(test.seed, seed_from({problem_.seed, test.description, secret_seed_}));
  }
  return std::move(tests_);
}

PlannedTest* Planner::add_test(const TestRow& row, const std::string& kind, const std::string& description,
                               const std::string& own_name) {
  if (!identities_.insert(description + "\n" + row.checker.spelling + row.distinction).second) return nullptr;
  std::string name = own_name;
  const std::string& stem = own_name.empty() ? kind : own_name;
  while (name.empty() || !names_.insert(lower_case(name)).second)
    name = stem + "-" + std::to_string(++counts_[stem]);
  tests_.push_back({kind,
                    name,
                    description,
                    row.where,
                    seed_from({problem_.seed, description}),
                    {},
                    {},
                    row.subtasks,
                    row.promise_arguments,
                    row.checker});
  if (is_over_limit()) throw BadInput(row.where, message("test.too_many", settings_.tests));
  return &tests_.back();
}

void Planner::add_copies(const TestRow& row, const std::string& kind, const std::string& description,
                         const PlannedTest::Source& source) {
  for (std::int64_t copy = 1; copy <= row.count; ++copy) {
    if (PlannedTest* test =
            add_test(row, kind, copy == 1 ? description : description + " #" + std::to_string(copy)))
      test->source = source;
  }
}

void Planner::add_default_plan(const Location& where) {
  if (spec_.raw) throw BadInput(where, message("test.no_default"));
  if (!spec_.format) return;
  const std::size_t first = tests_.size();
  for (TestRow& row : default_plan(spec_, std::get_if<Builtin>(&problem_.reference), problem_.terrain)) {
    row.where = where;
    // Only enumeration can tell whether an exhaustive row applies to this problem. If not, it adds no tests.
    if (const auto* exhaustive = std::get_if<ExhaustiveRecipe>(&row.source)) {
      add_exhaustive(row, *exhaustive);
    } else {
      add(row);
    }
  }
  for (PlannedTest& test : std::span(tests_).subspan(first)) test.is_default = true;
}

std::optional<Diagnostic> Planner::add_exhaustive(const TestRow& row, const ExhaustiveRecipe& recipe) {
  if (!spec_.format) return std::nullopt;
  const auto enumerate_with = [&](const std::string& seed) {
    return enumerate(recipe, *spec_.format, problem_.terrain, seed, row.where, settings_.tests);
  };
  const Enumeration all = enumerate_with(problem_.seed);
  // A secret seed makes `at_most` choose other cases. They are used wherever no subtask would lose a test.
  const Enumeration secret =
      secret_seed_.empty() ? Enumeration() : enumerate_with(combined_hash({problem_.seed, secret_seed_}));
  const std::string description = description_of(recipe, *spec_.format);
  for (std::size_t i = 0; i < all.instances.size(); ++i) {
    const bool is_replaced = secret.instances.size() == all.instances.size() &&
                             can_replace(secret.instances[i], all.instances[i], spec_);
    const Instance& instance = (is_replaced ? secret : all).instances[i];
    add_copies(row, "exhaustive", description + " #" + std::to_string(i + 1),
               Input{print_instance(*spec_.format, instance), instance});
  }
  return all.obstacle;
}

// Files are kept in memory up to the size that can be published, so a daemon needs nothing from its cache.
// The others are read again when their test is made.
template <class Decode>
LazyFile Planner::given_file(const std::string& name, const Location& where, Bytes limit,
                             const Decode& decode, std::string& hashes) {
  NamedFile file = read_problem_file(name, where, spec_, limit);
  const std::string hash = content_hash(file.bytes);
  hashes += hash;
  std::string text = decode(std::move(file.bytes), file.name);
  if (text.size() <= memory_left_) {
    memory_left_ -= text.size();
    return {file.name, LazyBytes(std::move(text))};
  }
  const auto read_again = [path = file.name, limit, hash, decode] {
    std::string bytes = read_file(path, limit);
    if (content_hash(bytes) != hash) throw BadInput({path}, message("file.changed"));
    return decode(std::move(bytes), path);
  };
  return {file.name, {text.size(), read_again}};
}

void Planner::add_file(const TestRow& row, const TestRow::File& file) {
  PlannedTest repeat;  // its files are still read, to report their faults
  PlannedTest* added = add_test(row, "given", "file " + file.input, safe_test_name(file.name));
  PlannedTest& test = added == nullptr ? repeat : *added;
  auto& given = test.source.emplace<PlannedTest::FromFile>();
  const auto as_saved = [](std::string bytes, const std::string& /*file*/) { return bytes; };
  given.file = under_limit("input_size", [&] {
    return given_file(file.input, row.where, settings_.input_size, as_saved, given.hash);
  });
  if (file.answer.empty()) return;
  test.answer = under_limit("output_size", [&] {
    return given_file(file.answer, row.where, settings_.output_size, &decode_strictly, given.hash).bytes;
  });
}

std::size_t Planner::add_folder(const TestRow& row, const std::string& folder) {
  const std::vector<TestFiles> found = test_files_in(problem_path(folder, row.where, spec_));
  Diagnostics faults;
  for (const TestFiles& test : found) {
    const std::string answer = test.answer.empty() ? "" : (Path(folder) / test.answer).string();
    faults.attempt([&] { add_file(row, {(Path(folder) / test.input).string(), answer, test.name}); });
    if (is_over_limit()) break;
  }
  faults.throw_if_any();
  return found.size();
}

}  // namespace judge

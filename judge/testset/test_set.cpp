#include "testset/test_set.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "problem/printer.hpp"

namespace judge {
namespace {

// In the cache: a line with the input's size and a digit for each subtask, then the input, then the answer.
std::string pack_test(const Test& test) {
  std::string header = std::to_string(test.input.size()) + " ";
  for (const bool member : test.subtasks) header += member ? '1' : '0';
  return header + "\n" + test.input + test.answer;
}

std::optional<Test> unpack_test(std::string bytes, std::size_t subtask_count) {
  const std::size_t space = bytes.find(' ');
  const std::size_t body = space + subtask_count + 2;
  const auto input_size =
      static_cast<std::size_t>(parse_integer(std::string_view(bytes).substr(0, space)).value_or(-1));
  if (space == std::string::npos || body > bytes.size() || input_size > bytes.size() - body)
    return std::nullopt;
  Test test;
  for (std::size_t i = 0; i < subtask_count; ++i) test.subtasks.push_back(bytes[space + 1 + i] == '1');
  test.answer = bytes.substr(body + input_size);
  bytes.resize(body + input_size);
  test.input = std::move(bytes.erase(0, body));
  return test;
}

}  // namespace

TestSet::TestSet(const Problem& problem, Compiler& compiler, Cache& cache, const Settings& settings)
    : problem_(problem),
      cache_(cache),
      tools_(compiler, problem.spec, settings),
      making_(problem.plan.size()) {
  const Tool* reference = std::get_if<Tool>(&problem.reference);
  fingerprint_ =
      combined_hash({build_id(), problem.spec.bytes, reference != nullptr ? reference->fingerprint : "",
                     problem.promise ? problem.promise->fingerprint : ""});
}

std::string TestSet::key_of(std::size_t index) const {
  const PlannedTest& planned = problem_.plan[index];
  std::string_view material;  // what the spec only names
  if (const auto* given = std::get_if<PlannedTest::FromFile>(&planned.source)) material = given->file.bytes;
  if (const auto* generated = std::get_if<PlannedTest::FromGenerator>(&planned.source))
    material = generated->tool->fingerprint;
  return combined_hash({fingerprint_, planned.description, material});
}

std::string TestSet::key_of_all() const {
  std::string keys;
  for (std::size_t index = 0; index < size(); ++index) keys += key_of(index);
  return content_hash(keys);
}

Test TestSet::load(Sandbox& sandbox, std::size_t index) {
  const std::string key = key_of(index);
  const std::scoped_lock lock(making_[index]);
  if (auto bytes = cache_.find_blob(key)) {
    if (auto test = unpack_test(std::move(*bytes), problem_.spec.subtasks.size())) return std::move(*test);
  }
  Test test = make(sandbox, problem_.plan[index]);
  cache_.put_blob(key, pack_test(test));
  spdlog::debug("made test {} of {}", problem_.plan[index].name, problem_.spec.id);
  return test;
}

Test TestSet::make(Sandbox& sandbox, const PlannedTest& planned) {
  const Spec& spec = problem_.spec;
  Input input = make_input(sandbox, planned);
  check_promise(sandbox, input, planned.where);
  Test test;
  test.answer = answer_to(sandbox, input);
  if (const auto* sample = std::get_if<PlannedTest::FromSample>(&planned.source)) {
    check_sample(problem_, spec.samples[sample->index], test.answer);
  }
  for (const Subtask& subtask : spec.subtasks)
    test.subtasks.push_back(belongs_to(subtask, *spec.format, input.instance));
  if (!spec.subtasks.empty() && std::ranges::count(test.subtasks, true) == 0) {
    throw BadInput(planned.where, message("test.in_no_subtask", planned.name));
  }
  test.input = std::move(input.text);
  return test;
}

Input TestSet::make_input(Sandbox& sandbox, const PlannedTest& planned) {
  const Spec& spec = problem_.spec;
  if (const auto* input = std::get_if<Input>(&planned.source)) return *input;
  if (const auto* sample = std::get_if<PlannedTest::FromSample>(&planned.source))
    return spec.samples[sample->index].input;
  if (const auto* given = std::get_if<PlannedTest::FromFile>(&planned.source))
    return read_input(spec, given->file.bytes, given->file.name);

  if (const auto* generated = std::get_if<PlannedTest::FromGenerator>(&planned.source)) {
    std::vector<std::string> arguments = generated->arguments;
    arguments.push_back(std::to_string(planned.seed >> 33U));  // which fits an int
    const std::string text = tools_.output_of(sandbox, *generated->tool, arguments, "");
    try {
      return read_input(spec, text, planned.name);
    } catch (const BadInput& error) {
      const auto& [where, what] = error.diagnostics().front();
      throw BadInput(planned.where,
                     message("test.bad_generated", planned.description, where.line, where.column, what));
    }
  }

  Instance instance = generate(std::get<PlannedTest::FromRecipe>(planned.source).recipe, *spec.format,
                               planned.seed, oracle(sandbox), planned.where);
  return {print_instance(*spec.format, instance), std::move(instance)};
}

Oracle TestSet::oracle(Sandbox& sandbox) {
  const InputFormat& format = *problem_.spec.format;
  Oracle oracle;
  oracle.answer = [&](const Instance& instance) {
    // Only a program needs the text, and printing a draw costs as much as solving it.
    const Builtin* builtin = std::get_if<Builtin>(&problem_.reference);
    return builtin != nullptr ? solve(*builtin, format, instance)
                              : answer_to(sandbox, {print_instance(format, instance), {}});
  };
  if (problem_.promise) {
    oracle.broken_promise = [&](const Instance& instance) {
      return broken_promise(sandbox, print_instance(format, instance));
    };
  }
  return oracle;
}

std::optional<Message> TestSet::broken_promise(Sandbox& sandbox, std::string_view input) {
  if (!problem_.promise) return std::nullopt;
  const Tool& promise = *problem_.promise;
  const Run run = sandbox.run(tools_.command(sandbox, promise), input);
  if (run.outcome.ending != Ending::exited) throw_tool_failure(promise, run.outcome);
  if (run.outcome.code == 0) return std::nullopt;
  const std::string words = abbreviated(trimmed(run.output + run.outcome.log), 300);
  const Message broken = message("input.promise", promise.source.shown_name);
  return words.empty() ? broken : message("text.about", broken, words);
}

void TestSet::check_promise(Sandbox& sandbox, const Input& input, const Location& where) {
  if (const auto broken = broken_promise(sandbox, input.text)) throw BadInput(where, *broken);
}

std::string TestSet::answer_to(Sandbox& sandbox, const Input& input) {
  if (const Builtin* builtin = std::get_if<Builtin>(&problem_.reference))
    return solve(*builtin, *problem_.spec.format, input.instance);
  return tools_.output_of(sandbox, std::get<Tool>(problem_.reference), {}, input.text);
}

}  // namespace judge

#include "testset/test_set.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"
#include "problem/answers.hpp"
#include "problem/function/arguments.hpp"
#include "problem/input/parser.hpp"
#include "problem/input/printer.hpp"
#include "testset/generation/extreme_answers.hpp"
#include "toolchain/function/encoding.hpp"

namespace judge {
namespace {

// In the cache: a line with the input's size and a digit for each subtask, then the input, then the answer.
std::string pack_test(const Test& test) {
  std::string header = std::to_string(test.input.size()) + " ";
  for (const bool member : test.subtasks) header += member ? '1' : '0';
  header.reserve(header.size() + 1 + test.input.size() + test.answer.size());
  header.append("\n").append(test.input).append(test.answer);
  return header;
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

// Adds this build of the judge, and the problem's programs, to a hash of some keys of the spec.
std::string hash_with_tools(const std::string& hash, const std::vector<const Tool*>& tools) {
  std::string text = build_id() + hash;
  for (const Tool* tool : tools) text += tool == nullptr ? "-" : tool->fingerprint;
  return content_hash(text);
}

std::vector<bool> membership_of(const PlannedTest& planned, const Spec& spec, const Instance& instance) {
  std::vector<bool> membership;
  for (const Subtask& subtask : spec.subtasks) {
    const bool fits = belongs_to(subtask, spec, instance);
    const bool is_named = planned.subtasks && std::ranges::count(*planned.subtasks, membership.size()) > 0;
    if (is_named && !fits)
      throw BadInput(planned.where, message("test.outside_subtask", planned.name, subtask.name));
    membership.push_back(planned.subtasks ? is_named : fits);
  }
  if (!membership.empty() && std::ranges::count(membership, true) == 0)
    throw BadInput(planned.where, message("test.in_no_subtask", planned.name));
  return membership;
}

}  // namespace

TestSet::TestSet(const Problem& problem, Compiler& compiler, Cache& cache, const Settings& settings,
                 ExpectedTests expected)
    : problem_(problem),
      cache_(cache),
      expected_(std::move(expected)),
      time_scale_(settings.time_scale),
      tools_(compiler, problem.spec, settings),
      making_(problem.plan.size()) {
  std::vector<const Tool*> makers{std::get_if<Tool>(&problem.reference)};
  for (const JudgingProgram& promise : problem.promises) makers.push_back(&promise.tool);
  fingerprint_ = hash_with_tools(problem.generation_hash, makers) + std::to_string(problem.spec.plan_version);
  const auto* checker = problem.checker_as<JudgingProgram>();
  judging_key_ =
      hash_with_tools(problem.judging_hash, {checker == nullptr ? nullptr : &checker->tool,
                                             problem.interactor ? &problem.interactor->tool : nullptr});
}

std::string TestSet::key_of(std::size_t index) const {
  const PlannedTest& planned = problem_.plan[index];
  std::vector<std::string_view> parts{fingerprint_, planned.description, planned.is_default ? "default" : ""};
  if (const auto* given = std::get_if<PlannedTest::FromFile>(&planned.source))
    parts.emplace_back(given->hash);
  if (const auto* generated = std::get_if<PlannedTest::FromGenerator>(&planned.source))
    parts.emplace_back(generated->tool->fingerprint);
  if (const Sample* sample = planned.sample_in(problem_.spec)) {
    parts.insert(parts.end(), {sample->input.text, sample->output, judging_key_});
    if (sample->answer) parts.insert(parts.end(), {"answer", *sample->answer});
  }
  std::string named = planned.subtasks ? "subtasks" : "";
  for (const std::size_t subtask : planned.subtasks.value_or(std::vector<std::size_t>()))
    named += " " + std::to_string(subtask);
  const std::string secret_seed = planned.public_seed ? std::to_string(planned.seed) : "";
  parts.insert(parts.end(), {named, secret_seed, planned.checker.spelling});
  if (const auto* input = std::get_if<Input>(&planned.source)) parts.emplace_back(input->text);
  parts.insert(parts.end(), planned.promise_arguments.begin(), planned.promise_arguments.end());
  return combined_hash(parts);
}

std::string TestSet::key_of_all() const {
  std::string keys = problem_.spec.bytes + judging_key_;
  for (std::size_t index = 0; index < size(); ++index) {
    const bool is_stored = !expected_.tests.empty() && expected_.tests[index].input_is_stored;
    keys += is_stored ? checked_key_of(index) : key_of(index);
  }
  return content_hash(keys);
}

// A test that is cached under this key has matched its published hashes, so it need not be hashed at each
// use.
std::string TestSet::checked_key_of(std::size_t index) const {
  if (expected_.tests.empty()) return key_of(index);
  return combined_hash(
      {key_of(index), expected_.tests[index].input_hash, expected_.tests[index].answer_hash});
}

std::optional<Test> TestSet::cached(const std::string& key, std::size_t index) const {
  std::optional<std::string> bytes = cache_.find_blob(key);
  std::optional<Test> test =
      bytes ? unpack_test(std::move(*bytes), problem_.spec.subtasks.size()) : std::nullopt;
  if (!test) return std::nullopt;
  test->checker = problem_.plan[index].checker;
  test->key = key;
  return test;
}

Test TestSet::load(Sandbox& sandbox, std::size_t index) {
  const std::string key = checked_key_of(index);
  const std::scoped_lock lock(making_[index]);
  if (std::optional<Test> test = cached(key, index)) return std::move(*test);
  const auto agrees = [&](const Test& test) {
    return expected_.tests.empty() ||
           (content_hash(test.input).starts_with(expected_.tests[index].input_hash) &&
            content_hash(test.answer).starts_with(expected_.tests[index].answer_hash));
  };
  std::optional<Test> test = expected_.tests.empty() ? std::nullopt : cached(key_of(index), index);
  if (!test || !agrees(*test)) {
    test = make(sandbox, index);
    spdlog::debug("made test {} of {}", problem_.plan[index].name, problem_.spec.id);
    if (!agrees(*test)) expected_.on_mismatch(index);
  }
  cache_.put_blob(key, pack_test(*test));
  test->key = key;
  return std::move(*test);
}

std::string TestSet::encoded_arguments(const Test& test) {
  const std::string key = combined_hash({"arguments", test.key});
  if (auto known = test.key.empty() ? std::nullopt : cache_.find_blob(key)) return std::move(*known);
  const InputFormat& format = *problem_.spec.format;
  std::string bytes =
      encode_arguments(arguments_of(*problem_.spec.function, format, parse_instance(format, test.input, "")));
  if (!test.key.empty()) cache_.put_blob(key, bytes);
  return bytes;
}

Test TestSet::make(Sandbox& sandbox, std::size_t index) {
  const PlannedTest& planned = problem_.plan[index];
  const ExpectedTests::Hashes hashes =
      expected_.tests.empty() ? ExpectedTests::Hashes() : expected_.tests[index];
  if (hashes.input_is_stored)
    return test_from(sandbox, planned,
                     read_input(problem_.spec, expected_.fetch(hashes.input_hash), planned.name), hashes);
  if (planned.public_seed) return make_with_secret_seed(sandbox, planned, hashes);
  return test_from(sandbox, planned, make_input(sandbox, planned, planned.seed), hashes);
}

// The setter has verified only the public seed, so that is the last one tried.
Test TestSet::make_with_secret_seed(Sandbox& sandbox, const PlannedTest& planned,
                                    const ExpectedTests::Hashes& hashes) {
  constexpr int most_seeds = 8;
  const Spec& spec = problem_.spec;
  std::optional<Input> original;
  if (spec.format && !spec.subtasks.empty() && !planned.subtasks)
    original = make_input(sandbox, planned, *planned.public_seed);
  for (int attempt = 0; attempt < most_seeds; ++attempt) {
    try {
      Input input =
          make_input(sandbox, planned, seed_from({std::to_string(planned.seed), std::to_string(attempt)}));
      if (!original || can_replace(input.instance, original->instance, spec))
        return test_from(sandbox, planned, std::move(input), hashes);
    } catch (const Error& error) {
      if (dynamic_cast<const BadInput*>(&error) == nullptr && !is_tool_failure(error)) throw;
      spdlog::debug("drawing {} of {} again: {}", planned.name, spec.id,
                    error.diagnostics().front().what.code());
    }
  }
  return test_from(sandbox, planned,
                   original ? std::move(*original) : make_input(sandbox, planned, *planned.public_seed),
                   hashes);
}

Test TestSet::test_from(Sandbox& sandbox, const PlannedTest& planned, Input input,
                        const ExpectedTests::Hashes& hashes) {
  const Spec& spec = problem_.spec;
  if (const auto broken = broken_promise(sandbox, input.text, planned.promise_arguments))
    throw BadInput(planned.where, message("text.about", planned.name, *broken));
  Test test;
  test.answer = planned.answer            ? planned.answer->read()
                : hashes.answer_is_stored ? expected_.fetch(hashes.answer_hash)
                                          : answer_to(sandbox, input);
  if (planned.answer) check_answer_form(spec, test.answer);
  if (const Sample* sample = planned.sample_in(spec)) check_sample(problem_, *sample, test.answer);
  test.subtasks = membership_of(planned, spec, input.instance);
  test.input = std::move(input.text);
  test.checker = planned.checker;
  return test;
}

Input TestSet::make_input(Sandbox& sandbox, const PlannedTest& planned, std::uint64_t seed) {
  const Spec& spec = problem_.spec;
  if (const auto* input = std::get_if<Input>(&planned.source)) return *input;
  if (const Sample* sample = planned.sample_in(spec)) return sample->input;
  if (const auto* given = std::get_if<PlannedTest::FromFile>(&planned.source))
    return read_input(spec, given->file.bytes.read(), given->file.name);

  if (const auto* generated = std::get_if<PlannedTest::FromGenerator>(&planned.source)) {
    std::vector<std::string> arguments = generated->arguments;
    arguments.push_back(std::to_string(seed >> 33U));  // which fits an int
    const std::string text = tools_.output_of(sandbox, *generated->tool, arguments, "");
    try {
      return read_input(spec, text, planned.name);
    } catch (const BadInput& error) {
      const auto& [where, what] = error.diagnostics().front();
      throw BadInput(planned.where,
                     message("test.bad_generated", planned.description, where.line, where.column, what));
    }
  }

  if (const auto* found = std::get_if<PlannedTest::FromSearch>(&planned.source)) {
    Instance instance = find_extreme_answer(*found->search, found->goal, *spec.format, seed,
                                            caching_oracle(sandbox), oracle(sandbox), planned.where);
    return {print_instance(*spec.format, instance), std::move(instance)};
  }

  const Recipe& recipe = std::get<PlannedTest::FromRecipe>(planned.source).recipe;
  Instance instance = (planned.is_default ? generate_default_test : generate)(recipe, *spec.format, seed,
                                                                              oracle(sandbox), planned.where);
  return {print_instance(*spec.format, instance), std::move(instance)};
}

Oracle TestSet::oracle(Sandbox& sandbox) {
  const InputFormat& format = *problem_.spec.format;
  Oracle oracle;
  oracle.answer = [&](const Instance& instance) {
    // Only a program needs the text, and printing a draw costs as much as solving it.
    const Builtin* builtin = std::get_if<Builtin>(&problem_.reference);
    return builtin != nullptr ? solve(*builtin, instance)
                              : answer_to(sandbox, {print_instance(format, instance), {}});
  };
  if (!problem_.promises.empty()) {
    oracle.broken_promise = [&](const Instance& instance) {
      return broken_promise(sandbox, print_instance(format, instance));
    };
  }
  return oracle;
}

Oracle TestSet::caching_oracle(Sandbox& sandbox) {
  Oracle caching = oracle(sandbox);
  if (!std::holds_alternative<Tool>(problem_.reference)) return caching;
  caching.answer = [&](const Instance& instance) {
    const Input input{print_instance(*problem_.spec.format, instance), {}};
    const std::string key = combined_hash({"answer", fingerprint_, input.text});
    if (std::optional<std::string> known = cache_.find_blob(key)) return std::move(*known);
    std::string answer = answer_to(sandbox, input);
    cache_.put_blob(key, answer);
    return answer;
  };
  return caching;
}

std::optional<Message> TestSet::broken_promise(Sandbox& sandbox, std::string_view input,
                                               const std::vector<std::string>& arguments) {
  const std::vector<std::string>& further = arguments.empty() ? problem_.promise_arguments : arguments;
  for (const JudgingProgram& promise : problem_.promises) {
    Command command = tools_.command(sandbox, promise.tool, promise.arguments);
    command.arguments.insert(command.arguments.end(), further.begin(), further.end());
    const Run run = sandbox.run(command, input);
    if (run.outcome.ending != Ending::exited && run.outcome.ending != Ending::signalled)
      throw_tool_failure(promise.tool, run.outcome);
    // Many Kattis validators reject an input by failing an assertion.
    const bool kattis = promise.protocol == JudgingProgram::Protocol::kattis;
    if (run.outcome.ending == Ending::signalled && !kattis) throw_tool_failure(promise.tool, run.outcome);
    if (run.outcome.ending == Ending::exited && run.outcome.code == (kattis ? 42 : 0)) continue;
    const std::string words = abbreviated(trimmed(run.output + run.outcome.log), 300);
    const Message broken = message("input.promise", promise.tool.source.shown_name);
    return words.empty() ? broken : message("text.about", broken, words);
  }
  return std::nullopt;
}

std::optional<std::string> TestSet::answer_if_legal(Sandbox& sandbox, const Input& input) {
  try {
    if (broken_promise(sandbox, input.text)) return std::nullopt;
    return answer_to(sandbox, input);
  } catch (const Error& error) {
    spdlog::debug("no answer to a legal input: {}", printable(error.what()));
    return std::nullopt;
  }
}

std::string TestSet::answer_to(Sandbox& sandbox, const Input& input) {
  if (!problem_.has_reference()) throw BadInput(message("reference.none"));
  const Builtin* builtin = std::get_if<Builtin>(&problem_.reference);
  std::string answer = builtin != nullptr
                           ? solve(*builtin, input.instance)
                           : tools_.output_of(sandbox, std::get<Tool>(problem_.reference), {}, input.text);
  check_answer_form(problem_.spec, answer);
  return answer;
}

}  // namespace judge

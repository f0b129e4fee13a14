// Makes the inputs and answers of a problem. Each test is made when it is first needed and then cached, so
// grading starts at once and a failure on a small test never waits for a large one.
#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "base/files/cache.hpp"
#include "testset/generation/generator.hpp"
#include "testset/problem.hpp"

namespace judge {

struct Test {
  std::string input;
  std::string answer;
  std::vector<bool> subtasks;  // whether it belongs to each
  CheckerOverride checker;
  std::string key;  // its place in the cache; empty if it is not one of the plan's tests
};

// The hashes that the tests of a published version must have.
struct ExpectedTests {
  struct Hashes {
    std::string input_hash;  // a content_hash, or a prefix of one
    std::string answer_hash;
    bool input_is_stored = false;
    bool answer_is_stored = false;
  };
  std::vector<Hashes> tests;                                  // one for each of the plan's, or none at all
  std::function<std::string(const std::string& hash)> fetch;  // reads a stored input or answer
  std::function<void(std::size_t index)> on_mismatch;         // throws, for a test with other hashes
};

// Safe to use from several threads, each with its own sandbox. A fault of the spec is thrown as BadInput, and
// a setter's program that fails as JudgeFailure.
class TestSet {
 public:
  // `problem` must outlive this.
  TestSet(const Problem& problem, Compiler& compiler, Cache& cache, const Settings& settings,
          ExpectedTests expected = {});

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] std::size_t size() const { return problem_.plan.size(); }
  [[nodiscard]] Decimal time_scale() const { return time_scale_; }
  ToolRunner& tools() { return tools_; }

  // A cache key. It changes whenever the test or its answer might change, and seldom otherwise.
  [[nodiscard]] std::string key_of(std::size_t index) const;
  // The same for what decides whether an output is right.
  [[nodiscard]] const std::string& key_of_judging() const { return judging_key_; }
  // Changes whenever any of those keys, or anything else in the spec, changes.
  [[nodiscard]] std::string key_of_all() const;
  [[nodiscard]] bool is_cached(std::size_t index) const { return cache_.has_blob(checked_key_of(index)); }
  Test load(Sandbox& sandbox, std::size_t index);

  // What the driver of a function problem reads. For a test of the plan it is computed once, and cached.
  std::string encoded_arguments(const Test& test);

  // How the input breaks one of the problem's promise programs, which are given these further arguments.
  std::optional<Message> broken_promise(Sandbox& sandbox, std::string_view input,
                                        const std::vector<std::string>& arguments = {});
  // Throws BadInput if the problem has no reference.
  std::string answer_to(Sandbox& sandbox, const Input& input);
  // For an input that is not one of the tests. Nothing if a promise rejects it, or the reference fails on it.
  std::optional<std::string> answer_if_legal(Sandbox& sandbox, const Input& input);
  // The result keeps a reference to the sandbox.
  Oracle oracle(Sandbox& sandbox);

 private:
  // For small inputs that several tests ask about. It keeps a reference program's answers in the cache.
  Oracle caching_oracle(Sandbox& sandbox);
  Input make_input(Sandbox& sandbox, const PlannedTest& planned, std::uint64_t seed);
  Test make(Sandbox& sandbox, std::size_t index);
  Test make_with_secret_seed(Sandbox& sandbox, const PlannedTest& planned,
                             const ExpectedTests::Hashes& hashes);
  Test test_from(Sandbox& sandbox, const PlannedTest& planned, Input input,
                 const ExpectedTests::Hashes& hashes);
  [[nodiscard]] std::string checked_key_of(std::size_t index) const;
  [[nodiscard]] std::optional<Test> cached(const std::string& key, std::size_t index) const;

  const Problem& problem_;
  Cache& cache_;
  ExpectedTests expected_;
  Decimal time_scale_;
  ToolRunner tools_;
  std::string fingerprint_;
  std::string judging_key_;
  std::vector<std::mutex> making_;  // one for each test, so that none is made twice at once
};

}  // namespace judge

#include <gmock/gmock.h>

#include "explain/diagnosis/run_summary.hpp"
#include "explain/pictures/reasoning.hpp"
#include "explain/search/probes.hpp"
#include "problem/input/parser.hpp"
#include "support/specs.hpp"

namespace judge {
namespace {

Problem bundled(const std::string& id) {
  return load_problem(Path(CHECKOUT) / "problems" / id, bundled_config());
}

// Of the problems with a typed input.
std::vector<std::string> bundled_ids() {
  std::vector<std::string> ids;
  for (const auto& entry : std::filesystem::directory_iterator(CHECKOUT "/problems")) {
    if (!load_yaml(entry.path() / spec_file_name).at("input").is_scalar())
      ids.push_back(entry.path().filename());
  }
  return ids;
}

std::string shrunk(const Problem& problem, const Instance& start,
                   const std::function<bool(const Instance&)>& fails) {
  const InstanceEditor editor(problem);
  const FirstFailing first_failing = [&](std::size_t count,
                                         const Candidates& candidates) -> std::optional<std::size_t> {
    for (std::size_t number = 0; number < count; ++number) {
      const std::optional<Instance> candidate = candidates(number);
      if (!candidate) continue;
      // The parser is the validator that users' inputs go through.
      EXPECT_EQ(parse_instance(editor.format(), editor.input_of(*candidate).text, ""), *candidate)
          << problem.spec.id;
      if (fails(*candidate)) return number;
    }
    return std::nullopt;
  };
  return editor.input_of(shrink(editor, start, first_failing)).text;
}

Instance parsed(const Problem& problem, const std::string& text) {
  return read_input(problem.spec, text, "in").instance;
}

}  // namespace

TEST(Sampler, DrawsAndMutatesOnlyLegalInputsOfEveryProblem) {
  // These have few small inputs: an input is only a size, or its side is a power of two.
  const std::map<std::string, std::size_t> fewer{{"lighting-zones", 50}, {"market-stalls", 20},
                                                 {"spiral-mosaic", 5},   {"stitch-patterns", 30},
                                                 {"chart-tiles", 70},    {"weaving-code", 40}};
  for (const std::string& id : bundled_ids()) {
    const Problem problem = bundled(id);
    const InstanceEditor editor(problem);
    const Sampler sampler(problem, editor);
    Random random(1);
    std::set<std::string> texts;
    for (std::size_t number = 0; number < 100; ++number) {
      const Instance drawn = sampler.draw(number, extra_side_of(number)).value();
      for (const Instance& each : {drawn, sampler.mutate(drawn, random).value_or(drawn)})
        ASSERT_EQ(parse_instance(editor.format(), *texts.insert(editor.input_of(each).text).first, ""), each)
            << id;
    }
    EXPECT_GT(texts.size(), fewer.contains(id) ? fewer.at(id) : 100) << id;
  }
}

TEST(Shrinker, TakesWhatAlwaysFailsToTheLeastSizeThroughLegalInputsOnly) {
  const std::map<std::string, std::int64_t> larger{
      {"blind-maze", 2},  {"thawing-lake", 2},    {"tilt-maze", 25},   {"shortest-bridge", 16},
      {"bare-floor", 2},  {"warehouse-robot", 2}, {"mower-range", 2},  {"jumper-wires", 3},
      {"ant-trails", 2},  {"mosaic-scores", 2},   {"drain-camera", 2}, {"lava-tower", 2},
      {"sunken-wreck", 2}};
  for (const std::string& id : bundled_ids()) {
    const Problem problem = bundled(id);
    const InstanceEditor editor(problem);
    for (std::uint64_t number = 0; number < 3; ++number) {
      const std::string text = shrunk(problem, Sampler(problem, editor).draw(number, 8).value(),
                                      [](const Instance&) { return true; });
      EXPECT_LE(cells_in(parsed(problem, text)), larger.contains(id) ? larger.at(id) : editor.least_cells())
          << id << "\n"
          << text;
    }
  }
}

TEST(Shrinker, MovesPointsLowersNumbersAndDropsCases) {
  const Problem costs = bundled("cheapest-route");
  const auto costs_something = [&](const Instance& instance) {
    return std::stoi(solve(std::get<Builtin>(costs.reference), instance)) > 0;
  };
  EXPECT_EQ(shrunk(costs, parsed(costs, "3 3 2 1 0 1\n7 900 7\n5 5 5\n8 8 8\n"), costs_something),
            "2 1 1 0 0 0\n1\n0\n");

  const Problem sparse = bundled("cabbage-patches");
  const auto has_two = [&](const Instance& instance) {
    return solve(std::get<Builtin>(sparse.reference), instance).find('2') != std::string::npos;
  };
  EXPECT_EQ(shrunk(sparse, parsed(sparse, "2\n2 2 1\n0 0\n6 1 3\n5 0\n1 0\n2 0\n"), has_two),
            "1\n3 1 2\n2 0\n0 0\n");
}

TEST(Shrinker, TakesAMillionCellsDownInAFewDozenRuns) {
  const Problem problem = bundled("count-islands");
  const InstanceEditor editor(problem);
  Case large{{{"R", 1000}, {"C", 1000}}, Grid<Cell>({1000, 1000}), {}};
  large.grid[{371, 802}] = 1;
  int runs = 0;
  const Instance small = shrink(
      editor, {{large}}, [&](std::size_t count, const Candidates& candidates) -> std::optional<std::size_t> {
        for (std::size_t number = 0; number < count; ++number) {
          const std::optional<Instance> candidate = candidates(number);
          runs += candidate ? 1 : 0;
          if (candidate && std::ranges::count(candidate->cases[0].grid, 1) == 1) return number;
        }
        return std::nullopt;
      });
  EXPECT_EQ(editor.input_of(small).text, "1 1\n1\n");
  EXPECT_LE(runs, 60);
}

TEST(FlawedSearch, WithNoFlawsItAgreesWithEveryBuiltInReference) {
  int problems = 0;
  for (const std::string& id : bundled_ids()) {
    const Problem problem = bundled(id);
    const Builtin* builtin = std::get_if<Builtin>(&problem.reference);
    if (builtin == nullptr || !can_predict(*builtin)) continue;
    ++problems;
    const InstanceEditor editor(problem);
    const Sampler sampler(problem, editor);
    for (std::size_t number = 0; number < 150; ++number) {
      const Instance drawn = sampler.draw(number, extra_side_of(number)).value();
      ASSERT_EQ(summary_of_run(problem, {"", {}, *builtin, {}}, drawn, solve(*builtin, drawn)).kind,
                RunSummary::Kind::passes)
          << id << "\n"
          << editor.input_of(drawn).text;
    }
  }
  EXPECT_GE(problems, 26);
}

TEST(Variants, EachMistakeGivesTheWrongAnswerThatItIsKnownFor) {
  const std::vector<std::array<std::string, 4>> rows{
      {"break-one-wall", "2 5\n00101\n10010\n", "shared-visited", "-1\n"},
      {"break-one-wall", "1 1\n0\n", "goal-on-push", "-1\n"},
      {"break-one-wall", "1 5\n01010\n", "wrong-budget", "5\n"},
      {"maze-cells", "2 2\n11\n01\n", "cells-or-moves", "2\n"},
      {"maze-cells", "3 5\n10111\n10101\n11101\n", "missing-direction", "-1\n"},
      {"maze-route", "2 3 0 2 1 0\n##.\n.##\n", "row-wrap", "1\n"},
      {"maze-route", "2 3 0 1 1 0\n#..\n..#\n", "wrong-neighbours", "1\n"},
      {"maze-route", "2 2 0 0 1 0\n..\n..\n", "depth-first-distance", "3\n"},
      {"king-route", "2 2 0 0 1 1\n.#\n#.\n", "corner-cutting", "1\n"},
      {"count-islands", "1 3\n1 0 1\n", "no-bounds-check", "1\n"},
      {"count-islands", "2 3\n1 0 0\n1 0 0\n", "swapped-axes", "2\n"},
      {"open-area", "2 2\n1 1\n1 1\n", "mark-on-pop", "5\n"},
      {"cheapest-route", "2 3 0 0 0 2\n4 9 1\n1 1 1\n", "unweighted-search", "10\n"},
      {"cheapest-route", "1 2 0 0 0 1\n4 1\n", "start-cost", "5\n"},
      {"ripening", "5 2\n1 0 0 0 1\n-1 -1 -1 -1 -1\n", "one-source-at-a-time", "3\n"},
      {"ripening", "2 2\n1 1\n1 1\n", "empty-case", "-1\n"}};
  for (const auto& [id, input, mistake, wrong] : rows) {
    const Problem problem = bundled(id);
    const Instance instance = parsed(problem, input);
    std::set<std::string> outputs;
    for (const Variant& variant : variants_of(problem)) {
      if (variant.mistake == mistake)
        outputs.insert(predict(variant.rule, variant.flaws, *problem.spec.format, instance).output);
    }
    EXPECT_THAT(outputs, testing::Contains(wrong)) << mistake;
    EXPECT_NE(solve(std::get<Builtin>(problem.reference), instance), wrong) << mistake;
  }
}

TEST(Reasoning, TheNumberAtTheEndOfTheRouteIsTheAnswer) {
  for (const std::string id : {"maze-route", "break-one-wall", "few-jumps", "cave-toll", "cheapest-route",
                               "octile-route", "knight-moves"}) {
    const Problem problem = bundled(id);
    const auto& builtin = std::get<Builtin>(problem.reference);
    const InstanceEditor editor(problem);
    const Sampler sampler(problem, editor);
    for (std::size_t number = 0; number < 60; ++number) {
      const Case drawn = sampler.draw(number, 6).value().cases[0];
      const Overlay overlay = reasoning_of(builtin, drawn);
      const std::string answer = solve(builtin, {{drawn}});
      EXPECT_NEAR(overlay.route.empty() ? -1 : overlay.numbers[overlay.route.back()],
                  parse_real(split_words(answer).back()).value(), 1e-6)
          << id;
    }
  }
}

}  // namespace judge

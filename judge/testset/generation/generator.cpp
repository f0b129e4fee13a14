#include "testset/generation/generator.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "problem/input/measures.hpp"
#include "problem/input/validator.hpp"
#include "testset/generation/case_drawer.hpp"
#include "testset/tool.hpp"

namespace judge {
namespace {

// Enough draws for about a hundred million cells. On small grids, that is enough for a `want` that one draw
// in a hundred meets.
std::int64_t draws_allowed(const Recipe& recipe, const InputFormat& format) {
  return std::min(std::max<std::int64_t>(100'000'000 / most_values(recipe, format), 20), recipe.most_draws);
}

// Why this draw is rejected, or nothing if it is accepted.
std::optional<Message> reason_to_reject(const Case& drawn, const Recipe& recipe, const InputFormat& format,
                                        const Oracle& oracle) {
  if (const auto violation = check_case(format, drawn)) return violation->what;
  if (!recipe.want && !oracle.broken_promise) return std::nullopt;
  const Instance alone{std::vector(static_cast<std::size_t>(format.cases.count.low), drawn)};
  if (oracle.broken_promise) {
    if (auto broken = oracle.broken_promise(alone)) return broken;
  }
  if (!recipe.want) return std::nullopt;
  if (std::ranges::count(recipe.want->variables(), "answer") == 0) {
    return holds(*recipe.want, format, drawn) ? std::nullopt
                                              : std::optional(message("test.unwanted", recipe.want->text()));
  }
  // A word, such as IMPOSSIBLE, counts as -1.
  const std::int64_t answer = number_in(oracle.answer(alone)).value_or(-1);
  if (holds(*recipe.want, format, drawn, {{"answer", answer}})) return std::nullopt;
  return message("test.unwanted_answer", recipe.want->text(), answer);
}

Case draw_until_right(const Recipe& recipe, const InputFormat& format, Random& random, const Oracle& oracle,
                      const Location& where) {
  const std::int64_t allowed = draws_allowed(recipe, format);
  for (std::int64_t draws = 1;; ++draws) {
    Case drawn = draw_case(recipe, format, random);
    const std::optional<Message> reason = reason_to_reject(drawn, recipe, format, oracle);
    if (!reason) return drawn;
    if (draws == allowed) throw BadInput(where, message("test.gave_up", recipe.description, draws, *reason));
  }
}

Case draw_best(const Recipe& recipe, const InputFormat& format, Random& random, const Oracle& oracle,
               const Location& where) {
  Instance best;
  std::int64_t greatest = 0;
  for (std::int64_t round = 0; round < recipe.best_of; ++round) {
    Case drawn = draw_until_right(recipe, format, random, oracle, where);
    if (recipe.best_of == 1) return drawn;
    Instance alone{std::vector(static_cast<std::size_t>(format.cases.count.low), drawn)};
    const std::int64_t answer = number_in(oracle.answer(alone)).value_or(-1);
    if (round > 0 && answer <= greatest) continue;
    best = std::move(alone);
    greatest = answer;
  }
  return std::move(best.cases[0]);
}

// A small random case to put after a test's own, to catch solutions that do not reset their state between
// cases.
Recipe small_last_case(const Recipe& recipe, const InputFormat& format) {
  Recipe last_case;
  last_case.family =
      find_family(recipe.family->graded || recipe.terrain.blocked.parts.empty() ? "weights" : "random");
  last_case.parameters = last_case.family->defaults();
  last_case.parts = small_parts(format, 5);
  last_case.size = any_size(format.grid);
  for (Interval& side : last_case.size.sides) side.high = std::min(side.high, side.low + 5);
  last_case.terrain = recipe.terrain;
  last_case.palette = recipe.palette;
  last_case.description = recipe.description;
  return last_case;
}

}  // namespace

std::optional<std::int64_t> number_in(std::string_view answer) {
  std::optional<std::int64_t> last;
  for (const std::string_view word : split_words(answer.substr(0, answer.find('\n')))) {
    if (const auto whole = parse_integer(word.substr(0, word.find('.')))) last = whole;
  }
  return last;
}

Instance generate(const Recipe& recipe, const InputFormat& format, std::uint64_t seed, const Oracle& oracle,
                  const Location& where) {
  Random random(seed);
  Instance instance;
  const Interval allowed = format.cases.count;
  InputSize size;
  const std::int64_t count = recipe.cases.value_or(allowed.low);
  Recipe each = recipe;
  const std::int64_t fewest_items = most_size(small_parts(format, 0), format).items;
  for (std::int64_t left = count; left > 0; --left) {
    // The cases that a row asks for share the items equally. Otherwise the first gets as many as it can.
    const std::int64_t room = format.cases.most_items - size.items;
    each.parts =
        within_items(recipe.parts, format, recipe.cases ? room / left : room - (left - 1) * fewest_items);
    const Case& drawn = instance.cases.emplace_back(draw_best(each, format, random, oracle, where));
    if (const auto fault = add_size(format.cases, drawn, size))
      throw BadInput(where, message("text.about", recipe.description, *fault));
  }
  if (!recipe.cases && allowed.low < allowed.high) {
    Case last_case = draw_until_right(small_last_case(recipe, format), format, random, oracle, where);
    if (!add_size(format.cases, last_case, size)) instance.cases.push_back(std::move(last_case));
  }
  return instance;
}

std::optional<Instance> try_to_generate(const Recipe& recipe, const InputFormat& format, std::uint64_t seed,
                                        const Oracle& oracle) {
  try {
    return generate(recipe, format, seed, oracle, {});
  } catch (const BadInput& error) {
    if (is_tool_failure(error)) throw;  // another draw would not fix a failed program
    return std::nullopt;
  }
}

std::optional<Instance> generate_leniently(Recipe recipe, const InputFormat& format, std::uint64_t seed,
                                           const Oracle& oracle) {
  for (bool is_retry = false;; is_retry = true) {
    recipe.most_draws = std::clamp<std::int64_t>(200'000 / most_values(recipe, format), 1, 100);
    if (std::optional<Instance> instance = try_to_generate(recipe, format, seed, oracle)) return instance;
    if (!is_retry && !recipe.family->graded && !std::exchange(recipe.connect, true)) continue;
    if (recipe.cases.value_or(0) > format.cases.count.low)
      recipe.cases = std::max(*recipe.cases / 2, format.cases.count.low);
    const SizeChoice before = recipe.size;
    const std::int64_t values_before = most_values(recipe, format);
    recipe.parts = scaled_parts(std::move(recipe.parts), format, Decimal{Decimal::one * 2 / 3});
    for (std::size_t axis = 0; axis < before.sides.size(); ++axis) {
      Interval& side = recipe.size.sides.at(axis);
      side.low = side.high = std::max(side.high * 2 / 3, format.grid.sides.at(axis).bounds.low);
    }
    if (recipe.size.sides == before.sides && most_values(recipe, format) == values_before)
      return std::nullopt;
  }
}

Instance generate_default_test(const Recipe& own, const InputFormat& format, std::uint64_t seed,
                               const Oracle& oracle, const Location& where) {
  Recipe plain = own;
  plain.family = find_family(own.family->graded ? "weights" : "random");
  plain.parameters = plain.family->defaults();
  plain.plug.reset();
  plain.invert = false;
  plain.values.clear();
  plain.scatter.clear();
  Recipe resized = plain;
  resized.want.reset();
  resized.parts = small_parts(format, 11);
  resized.size = any_size(format.grid);
  for (Interval& side : resized.size.sides) side.low = side.high = std::min(side.high, side.low + 11);
  for (const Recipe& recipe : {own, plain, resized}) {
    if (std::optional<Instance> instance = generate_leniently(recipe, format, seed, oracle))
      return std::move(*instance);
  }
  // The places of the points may be what breaks a rule, as when the start must not be the goal.
  resized.placement = Placement::random;
  resized.most_draws = 100;
  try {
    return generate(resized, format, seed, oracle, where);
  } catch (const BadInput& error) {
    if (is_tool_failure(error)) throw;
    throw BadInput(where, message("test.default_refused", error.diagnostics().front().what));
  }
}

}  // namespace judge

#include "testset/generation/extreme_answers.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "base/crypto/hash.hpp"

namespace judge {
namespace {

constexpr std::size_t finalist_count = 2;
// A finalist is replaced by the next candidate if the problem's rules reject it at full size.
constexpr std::size_t most_finalists_tried = 6;
constexpr std::int64_t draws_for_a_candidate = 3;

// Greater is better: whether there is an answer, then its number, then its length. The length decides between
// answers that are words or grids.
using AnswerScore = std::tuple<bool, __int128_t, std::int64_t>;

AnswerScore score_of(std::string_view answer, AnswerGoal goal) {
  // -1 and words usually mean "impossible", which other tests cover.
  const std::int64_t number = number_in(answer).value_or(-1);
  const int sign = goal == AnswerGoal::largest ? 1 : -1;
  return {number != -1, __int128_t{number} * sign, std::ssize(answer) * sign};
}

struct ScoredRecipe {
  Recipe recipe;
  AnswerScore score;
};

using RecipeChange = std::function<void(Recipe&)>;

std::vector<RecipeChange> changes_to_try(const AnswerSearch& search, const InputFormat& format) {
  std::vector<RecipeChange> changes{
      [](Recipe& recipe) { recipe.transpose = true; },
      [](Recipe& recipe) { recipe.flip_rows = true; },
      [](Recipe& recipe) { recipe.flip_cols = true; },
      [](Recipe& recipe) { recipe.noise = {Decimal::one / 50}; },
  };
  for (const auto& values : search.values)
    changes.emplace_back([&values](Recipe& recipe) { recipe.values = values; });
  for (const Placement placement : {Placement::corners, Placement::centre}) {
    if (!format.coordinates.empty())
      changes.emplace_back([=](Recipe& recipe) { recipe.placement = placement; });
  }
  for (const ListStyle style : {ListStyle::small, ListStyle::large, ListStyle::repeated, ListStyle::wide}) {
    if (format.lists.empty()) break;
    changes.emplace_back([style, &format](Recipe& recipe) {
      for (const ListFormat& list : format.lists) recipe.parts.lists[list.name].style = style;
    });
  }
  return changes;
}

// A few draws, and then a few with the points connected.
std::optional<Instance> draw_candidate(Recipe recipe, const InputFormat& format, std::uint64_t seed,
                                       const Oracle& oracle) {
  if (missing_cells(recipe)) return std::nullopt;
  recipe.most_draws = draws_for_a_candidate;
  std::optional<Instance> instance = try_to_generate(recipe, format, seed, oracle);
  if (instance || recipe.family->graded) return instance;
  recipe.connect = true;
  return try_to_generate(recipe, format, seed, oracle);
}

Recipe at_full_size(Recipe recipe, const AnswerSearch& search, const InputFormat& format) {
  recipe.size = search.size;
  PartChoices largest = largest_parts(format);
  for (const auto& [name, list] : recipe.parts.lists) largest.lists[name].style = list.style;
  recipe.parts = std::move(largest);
  recipe.description = description_of(recipe, format);
  return recipe;
}

// The best first.
std::vector<ScoredRecipe> rank_on_small_grids(const AnswerSearch& search, AnswerGoal goal,
                                              const InputFormat& format, const Oracle& oracle) {
  const auto scored = [&](Recipe recipe) -> std::optional<ScoredRecipe> {
    if (search.excluded.contains(at_full_size(recipe, search, format).description)) return std::nullopt;
    const auto instance = draw_candidate(recipe, format, seed_from({description_of(recipe, format)}), oracle);
    if (!instance) return std::nullopt;
    return ScoredRecipe{std::move(recipe), score_of(oracle.answer(*instance), goal)};
  };
  std::vector<ScoredRecipe> ranked;
  for (const Recipe& start : search.starts) {
    if (std::optional<ScoredRecipe> candidate = scored(start)) ranked.push_back(std::move(*candidate));
  }
  std::ranges::stable_sort(ranked, std::greater(), &ScoredRecipe::score);
  const std::vector<RecipeChange> changes = changes_to_try(search, format);
  for (ScoredRecipe& best : std::span(ranked).first(std::min(finalist_count, ranked.size()))) {
    for (const RecipeChange& change : changes) {
      Recipe changed = best.recipe;
      change(changed);
      std::optional<ScoredRecipe> candidate = scored(std::move(changed));
      if (candidate && candidate->score > best.score) best = std::move(*candidate);
    }
  }
  return ranked;
}

}  // namespace

Instance find_extreme_answer(const AnswerSearch& search, AnswerGoal goal, const InputFormat& format,
                             std::uint64_t seed, const Oracle& trial_oracle, const Oracle& oracle,
                             const Location& where) {
  const std::vector<ScoredRecipe> ranked = rank_on_small_grids(search, goal, format, trial_oracle);
  std::optional<Instance> best;
  AnswerScore best_score;
  std::size_t drawn = 0;
  for (std::size_t rank = 0; rank < std::min(ranked.size(), most_finalists_tried) && drawn < finalist_count;
       ++rank) {
    std::optional<Instance> instance =
        draw_candidate(at_full_size(ranked[rank].recipe, search, format), format, seed, oracle);
    if (!instance) continue;
    ++drawn;
    const AnswerScore score = score_of(oracle.answer(*instance), goal);
    if (best && score <= best_score) continue;
    best = std::move(instance);
    best_score = score;
  }
  if (best) return std::move(*best);
  const Recipe& nearest = ranked.empty() ? search.starts[0] : ranked[0].recipe;
  return generate_default_test(at_full_size(nearest, search, format), format, seed, oracle, where);
}

}  // namespace judge

#include "explain/search/resizing.hpp"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

// The sizes of the case's lists and other grids, with the styles of `choices`.
PartChoices with_sizes_of(const Case& test_case, const InputFormat& format, PartChoices choices) {
  const auto exactly = [](std::int64_t size) { return Interval{size, size}; };
  for (std::size_t list = 0; list < format.lists.size(); ++list)
    choices.lists[format.lists[list].name].length = exactly(std::ssize(test_case.lists[list]));
  for (std::size_t other = 0; other < format.other_grids.size(); ++other) {
    const OtherGrid& grid = format.other_grids[other];
    const std::vector<Grid<Cell>>& copies = test_case.other_grids[other];
    GridChoice& choice = choices.grids[grid.format.name];
    choice.copies = exactly(std::ssize(copies));
    if (copies.empty() || grid.has_size_line) continue;
    choice.size = {{exactly(copies[0].rows()), exactly(copies[0].cols()), exactly(copies[0].layers())}};
  }
  return choices;
}

// It is rounded up, so that this share of `whole` is `part`.
Decimal share_of(std::int64_t part, std::int64_t whole) {
  return {part >= whole ? Decimal::one : (part * Decimal::one + whole - 1) / whole};
}

std::optional<Instance> generate_at(SolutionRunner& runner, const PlannedTest& planned, Recipe recipe,
                                    Shape shape) {
  const double share = static_cast<double>(shape.cells()) / static_cast<double>(recipe.size.most_cells());
  for (std::size_t axis = 0; axis < shape_axes.size(); ++axis)
    recipe.size.sides.at(axis) = {shape.*shape_axes[axis], shape.*shape_axes[axis]};
  recipe.most_draws = std::clamp<std::int64_t>(300'000 / most_values(recipe, *runner.format()), 3, 40);
  recipe.scatter_share =
      Decimal{std::min(std::llround(share * Decimal::one), static_cast<long long>(Decimal::one))};
  const SlotPool::Slot slot = runner.take_slot();
  for (int attempt = 0; attempt < 3; ++attempt) {
    try {
      return generate(recipe, *runner.format(), planned.seed, runner.tests().oracle(*slot), planned.where);
    } catch (const BadInput&) {
      attempt == 0 ? recipe.want.reset() : recipe.values.clear();
    }
  }
  return std::nullopt;
}

bool is_amount(const InputFormat& format, const std::string& variable) {
  return format.is_size(variable) && !format.grid.determines(variable);
}

Case with_share_of_amounts(const InstanceEditor& editor, Case test_case, Decimal share) {
  const InputFormat& format = editor.format();
  for (auto& [name, value] : test_case.values) {
    if (is_amount(format, name)) value = share.of(value);
  }
  for (std::size_t list = 0; list < format.lists.size(); ++list) {
    const Side& count = format.lists[list].count;
    Items& items = test_case.lists[list];
    if (count.is_free())
      items.resize(static_cast<std::size_t>(std::max(share.of(std::ssize(items)), count.bounds.low)));
  }
  return editor.consistent(std::move(test_case));
}

}  // namespace

Scale scale_of(const InputFormat& format, const Instance& instance) {
  const Case& largest = largest_case(instance);
  Scale scale{largest.grid.shape(), 0};
  for (const auto& [name, value] : largest.values) {
    if (is_amount(format, name)) scale.amount = std::max(scale.amount, value);
  }
  for (std::size_t list = 0; list < format.lists.size(); ++list) {
    if (format.lists[list].count.is_free())
      scale.amount = std::max<std::int64_t>(scale.amount, std::ssize(largest.lists[list]));
  }
  return scale;
}

std::optional<Instance> regenerate(SolutionRunner& runner, const PlannedTest& planned, Shape shape) {
  return generate_at(runner, planned, std::get<PlannedTest::FromRecipe>(planned.source).recipe, shape);
}

std::optional<Instance> regenerate(SolutionRunner& runner, const PlannedTest& planned,
                                   const Instance& original, Scale scale) {
  const InputFormat& format = *runner.format();
  Recipe recipe = std::get<PlannedTest::FromRecipe>(planned.source).recipe;
  recipe.parts = scaled_parts(with_sizes_of(largest_case(original), format, recipe.parts), format,
                              share_of(scale.amount, scale_of(format, original).amount));
  std::erase_if(recipe.values, [&](const auto& entry) { return is_amount(format, entry.first); });
  return generate_at(runner, planned, std::move(recipe), scale.shape);
}

std::optional<Instance> crop(const InstanceEditor& editor, const Instance& original, Scale scale) {
  const InputFormat& format = editor.format();
  const bool spreads = !std::ranges::all_of(format.lists, has_commands);
  const Decimal share = share_of(scale.amount, scale_of(format, original).amount);
  Instance instance;
  for (const Case& whole : original.cases) {
    const Case each = with_share_of_amounts(editor, whole, share);
    KeptLines kept = all_lines(each.grid.shape());
    for (std::size_t axis = 0; axis < kept.size(); ++axis) {
      const std::int64_t side = std::ssize(kept[axis]);
      const std::int64_t count = std::min<std::int64_t>(side, scale.shape.*shape_axes[axis]);
      kept[axis].resize(static_cast<std::size_t>(count));
      // The first and the last line are kept, because they may be a border.
      for (int& line : kept[axis])
        line = spreads && count > 1 ? static_cast<int>(line * (side - 1) / (count - 1)) : line;
    }
    instance.cases.push_back(editor.with_lines(each, kept).value_or(each));
  }
  return editor.is_legal(instance) ? std::optional(std::move(instance)) : std::nullopt;
}

}  // namespace judge

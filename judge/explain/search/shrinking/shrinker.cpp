#include "explain/search/shrinking/shrinker.hpp"

#include <algorithm>

#include "explain/search/shrinking/grid_passes.hpp"
#include "explain/search/shrinking/list_passes.hpp"

namespace judge {
namespace {

// A run takes time for both the grid and the lists, so they are halved alternately while the input is large.
void halve_alternately(Shrinking& state) {
  for (bool is_smaller = true; is_smaller && !state.is_small();) {
    is_smaller = state.apply_first(halve_lists(state)).has_value();
    is_smaller |= state.apply_first(halve_main_grid(state)).has_value();
  }
}

void lower_variables(Shrinking& state) {
  const InstanceEditor& editor = state.editor();
  for (const Variable* variable : editor.free_variables()) {
    state.apply_while_possible([&] {
      Shrinking::Edits edits;
      for (const std::int64_t lower : lower_values(state.current().values.at(variable->name)))
        edits.emplace_back([=, &editor](const Case& test_case) {
          return editor.with_value(test_case, variable->name, lower);
        });
      return edits;
    });
  }
}

// Moves the cells of a random crooked path into `line`, which the caller then removes. That can remove a bend
// in a corridor and keep the walls beside it.
void move_path_into_line(Grid<Cell>& grid, std::size_t axis, int line, Random& random) {
  int Point::* const across = point_axes[axis];
  int Point::* const along = point_axes[1 - axis];
  const Shape shape = grid.shape();
  int seam = line;
  for (Point at; at.*along < shape.*shape_axes[1 - axis]; ++(at.*along)) {
    seam = std::clamp(seam + random.between(-1, 1), 0, shape.*shape_axes[axis] - 1);
    for (at.*across = seam; at.*across != line;) {
      Point next = at;
      next.*across += line > seam ? 1 : -1;
      std::swap(grid[at], grid[next]);
      at = next;
    }
  }
}

std::optional<Case> without_random_line(const InstanceEditor& editor, Case test_case, Random& random) {
  const std::vector<GridId> grids = grids_of(test_case);
  const GridId id = grids.size() == 1 ? grids[0] : grids[random.below(grids.size())];
  KeptLines kept = all_lines(grid_of(test_case, id).shape());
  for (const std::size_t axis : editor.tied_axes(random.below(editor.format_of(id).axis_count()), id)) {
    const std::size_t line = random.below(kept[axis].size());
    if (axis < 2 && random.below(2) == 0)
      move_path_into_line(grid_of(test_case, id), axis, static_cast<int>(line), random);
    kept[axis] = indexes_without(kept[axis].size(), line, 1);
  }
  return editor.with_lines(test_case, kept, id);
}

std::optional<Case> without_random_item(const InstanceEditor& editor, const Case& test_case, Random& random) {
  const std::size_t list = random.below(test_case.lists.size());
  const std::size_t count = test_case.lists[list].size();
  if (count == 0) return std::nullopt;
  return editor.with_kept(test_case, {Part::Kind::list, list},
                          indexes_without(count, random.below(count), 1));
}

}  // namespace

Instance shrink(const InstanceEditor& editor, const Instance& failing, const FirstFailing& first_failing) {
  const InputFormat& format = editor.format();
  Shrinking state(editor, failing, first_failing);
  for (int round = 0; state.is_small() || round < 3; ++round) {
    const Complexity before = state.complexity();
    state.drop_cases();
    state.for_each_case([&] {
      if (!format.lists.empty()) halve_alternately(state);
      drop_items(state);
      drop_lines(state);
      if (format.grid.row_length) shorten_rows(state);
    });
    state.for_each_case([&] {
      if (state.is_small()) swap_row_for_column(state);
      move_points(state);
      lower_variables(state);
      lower_fields(state);
      simplify_cells(state);
    });
    if (state.complexity() == before) break;
  }
  return state.best();
}

std::optional<Instance> shrink_randomly(const InstanceEditor& editor, const Sampler& sampler,
                                        const Instance& failing, std::size_t tries,
                                        const FirstFailing& first_failing) {
  const std::span<const Case> own = own_cases(editor.format(), failing);
  const Complexity complexity = editor.complexity_of(failing);
  const Candidates candidates = [&](std::size_t number) -> std::optional<Instance> {
    Random random(Random(number).next());
    std::vector<Case> cases(own.begin(), own.end());
    Case& changed = cases[random.below(cases.size())];
    std::optional<Case> smaller = !changed.lists.empty() && random.below(2) == 0
                                      ? without_random_item(editor, changed, random)
                                      : without_random_line(editor, changed, random);
    if (!smaller) return std::nullopt;
    changed = std::move(*smaller);
    for (int changes = random.below(3); changes > 0; --changes)
      changed = sampler.mutate_case(std::move(changed), random);
    Instance candidate = editor.together(std::move(cases));
    if (editor.complexity_of(candidate) >= complexity || !editor.is_legal(candidate)) return std::nullopt;
    return candidate;
  };
  const auto found = first_failing(tries, candidates);
  return found ? candidates(*found) : std::nullopt;
}

}  // namespace judge

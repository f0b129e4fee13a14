// The state that the passes of the shrinker share: the simplest failing input so far.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "explain/search/shrinking/shrinker.hpp"

namespace judge {

// The start indices of at most `most` ranges of `length` among `count` items. The ranges at the two ends come
// first.
std::vector<std::size_t> starts_of(std::size_t count, std::size_t length, std::size_t most);

// Values that are nearer to 0, the nearest first: 0, 1, half, three quarters and so on, up to one less.
std::vector<std::int64_t> lower_values(std::int64_t value);

class Shrinking {
 public:
  using Edit = std::function<std::optional<Case>(const Case&)>;
  using Edits = std::vector<Edit>;

  Shrinking(const InstanceEditor& editor, const Instance& failing, const FirstFailing& first_failing);

  [[nodiscard]] const InstanceEditor& editor() const { return editor_; }
  [[nodiscard]] Instance best() const { return editor_.together(cases_); }
  [[nodiscard]] const Complexity& complexity() const { return complexity_; }
  [[nodiscard]] bool is_small() const { return size_ <= small_input_size; }
  // At how many places a pass should try one kind of change.
  [[nodiscard]] std::size_t most_places() const { return is_small() ? SIZE_MAX : 4; }

  // The same two for the lists of the current case, which may be short although its grid is not small.
  [[nodiscard]] bool has_few_items() const;
  [[nodiscard]] std::size_t most_item_places() const { return has_few_items() ? SIZE_MAX : 4; }

  void drop_cases();
  // Calls `pass` with each case as the current one.
  void for_each_case(const std::function<void()>& pass);
  [[nodiscard]] const Case& current() const { return cases_[index_]; }

  // Applies the first edit after which the current case is simpler and the input still fails.
  std::optional<std::size_t> apply_first(std::span<const Edit> edits);
  // Applies edits until none works. After a success it goes on from the same place in the new list, because
  // the edits before that place have just been tried.
  void apply_while_possible(const std::function<Edits()>& edits_now);

 private:
  using Cases = std::vector<Case>;
  std::optional<std::size_t> take_first(std::size_t count,
                                        const std::function<std::optional<Cases>(std::size_t)>& candidates);
  void set_cases(Cases cases);

  const InstanceEditor& editor_;
  const FirstFailing& first_failing_;
  Cases cases_;  // without the repeats that only make up the number of cases
  Complexity complexity_{};
  std::int64_t size_ = 0;
  std::size_t index_ = 0;
};

}  // namespace judge

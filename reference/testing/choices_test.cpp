#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gtest/gtest.h>

#include "testing/random_case.hpp"

namespace gridjudge::testing {
namespace {

template <class T>
std::vector<std::vector<T>> all_choices(const std::vector<T>& items, std::size_t count) {
  std::vector<std::vector<T>> choices;
  for_each_choice(items, count, [&](const std::vector<T>& chosen) { choices.push_back(chosen); });
  return choices;
}

TEST(CellsWhere, ListsEachWantedCellOnceAndInOrder) {
  for_random_cases([](const Case& given, RandomSource&) {
    const std::vector<Point> cells = cells_where(given.grid, is_open);
    EXPECT_EQ(std::ssize(cells), std::ranges::count_if(given.grid, is_open));
    for (std::size_t place = 0; place < cells.size(); ++place) {
      EXPECT_TRUE(is_open(given.grid.at(cells[place])));
      EXPECT_TRUE(place == 0 || given.grid.index(cells[place - 1]) < given.grid.index(cells[place]));
    }
  });
}

TEST(ForEachChoice, AgreesWithSortingAllSubsetsOfThatSize) {
  for (std::size_t size = 0; size <= 10; ++size) {
    std::vector<int> items(size);
    std::iota(items.begin(), items.end(), 100);
    std::vector<std::vector<std::vector<int>>> by_count(size + 3);
    for (unsigned mask = 0; mask < 1U << size; ++mask) {
      std::vector<int> subset;
      for (std::size_t position = 0; position < size; ++position) {
        if ((mask >> position & 1U) != 0) subset.push_back(items[position]);
      }
      by_count[subset.size()].push_back(subset);
    }
    for (std::size_t count = 0; count < by_count.size(); ++count) {
      std::ranges::sort(by_count[count]);
      EXPECT_EQ(all_choices(items, count), by_count[count]) << count << " of " << size;
    }
  }
}

TEST(ForEachChoice, KeepsTheOrderOfTheItemsAndCountsEqualOnesApart) {
  const std::vector<std::vector<std::string>> expected{{"b", "a"}, {"b", "b"}, {"a", "b"}};
  EXPECT_EQ(all_choices<std::string>({"b", "a", "b"}, 2), expected);
}

}  // namespace
}  // namespace gridjudge::testing

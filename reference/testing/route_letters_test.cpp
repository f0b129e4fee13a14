#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>

#include <gridjudge/route_letters.hpp>
#include <gtest/gtest.h>

#include "testing/random_case.hpp"

namespace gridjudge::testing {
namespace {

TEST(RouteLetters, AgreeWithCountingEachLetter) {
  for_random_cases([](const Case& given, RandomSource& random) {
    std::string letters;
    const auto count = [&](char letter) { return static_cast<int>(std::ranges::count(letters, letter)); };
    Route route{given.from};
    for (int left = random.between(0, 12); left > 0; --left) {
      letters += "DLRU"[random.between(0, 3)];
      route.push_back(given.from + Point{count('D') - count('U'), count('R') - count('L')});
    }
    EXPECT_EQ(follow_letters(given.from, letters), route);
    EXPECT_EQ(route_letters(route), letters);
  });
}

TEST(RouteLetters, RejectOtherMovesAndLetters) {
  EXPECT_THROW(route_letters({{0, 0}, {1, 1}}), std::invalid_argument);
  EXPECT_THROW(route_letters({{0, 0}, {0, 0}}), std::invalid_argument);
  EXPECT_EQ(follow_letters({0, 0}, "Ud"), std::nullopt);
}

}  // namespace
}  // namespace gridjudge::testing

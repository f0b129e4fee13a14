// One day of the tanks, for the reference and for the check of the number of days.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <istream>

#include <gridjudge/moves.hpp>

struct Farm {
  gridjudge::Grid<int> level;
  int least = 0;
  int greatest = 0;
};

inline Farm read_farm(std::istream& input) {
  Farm farm;
  int side = 0;
  input >> side >> farm.least >> farm.greatest;
  farm.level = gridjudge::Grid<int>({side, side});
  for (int& level : farm.level) input >> level;
  return farm;
}

// Levels every group, and returns the tanks that had an open valve.
inline gridjudge::Route pass_day(Farm& farm) {
  using namespace gridjudge;
  const Moves moves = Moves::orthogonal();
  Grid<bool> seen(farm.level.shape());
  Route joined;
  Route group;
  for (std::size_t first = 0; first < seen.size(); ++first) {
    if (seen[first]) continue;
    seen[first] = true;
    group = {seen.point(first)};
    int sum = 0;
    for (std::size_t next = 0; next < group.size(); ++next) {
      const int level = farm.level[group[next]];
      sum += level;
      const auto opens = [&](int other) {
        return std::abs(other - level) >= farm.least && std::abs(other - level) <= farm.greatest;
      };
      for_each_move(farm.level, group[next], moves, opens, [&](Point to) {
        if (!seen[to]) group.push_back(to);
        seen[to] = true;
      });
    }
    if (group.size() == 1) continue;
    for (const Point tank : group) farm.level[tank] = sum / static_cast<int>(group.size());
    joined.insert(joined.end(), group.begin(), group.end());
  }
  return joined;
}

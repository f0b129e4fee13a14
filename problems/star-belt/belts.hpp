// The rule for a belt, which the reference, the promise and the generator share.
#pragma once

#include <iostream>
#include <vector>

#include <gridjudge/rays.hpp>

inline constexpr gridjudge::Shape sky_shape{19, 19};

inline gridjudge::Grid<int> read_sky() {
  gridjudge::Grid<int> sky(sky_shape);
  for (int& cell : sky) std::cin >> cell;
  return sky;
}

// The runs of stars of one colour. No step goes left, so the first star of each run is the one to print.
inline std::vector<gridjudge::CellRun> lines_in(const gridjudge::Grid<int>& sky) {
  std::vector<gridjudge::CellRun> lines;
  for (const gridjudge::Point step : {gridjudge::Point{0, 1}, {1, 0}, {1, 1}, {-1, 1}}) {
    for (const gridjudge::CellRun run : equal_runs(sky, step)) {
      if (sky[run.first] != 0) lines.push_back(run);
    }
  }
  return lines;
}

inline std::vector<gridjudge::CellRun> belts_in(const gridjudge::Grid<int>& sky) {
  std::vector<gridjudge::CellRun> belts = lines_in(sky);
  std::erase_if(belts, [](const gridjudge::CellRun& line) { return line.length != 5; });
  return belts;
}

// Accepts the greatest depth with any cell that has it.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <string>

#include <gridjudge/grid.hpp>

int main(int /*argc*/, char** argv) {
  constexpr int accepted = 42;
  constexpr int wrong = 43;
  std::ifstream input(argv[1]);
  std::ofstream message(std::string(argv[3]) + "/judgemessage.txt");
  gridjudge::Grid<int> chart({9, 9});
  for (int& depth : chart) input >> depth;
  const int greatest = std::ranges::max(chart);

  int depth = 0;
  int row = 0;
  int col = 0;
  char more = 0;
  if (!(std::cin >> depth >> row >> col) || std::cin >> more) {
    message << "expected just three whole numbers: a depth, a row and a column\n";
  } else if (depth != greatest) {
    message << "the greatest depth is " << greatest << ", not " << depth << '\n';
  } else if (row < 1 || row > chart.rows() || col < 1 || col > chart.cols()) {
    message << "expected a row and a column from 1 to 9, found " << row << ' ' << col << '\n';
  } else if (const int found = chart[{row - 1, col - 1}]; found != greatest) {
    message << "the depth in row " << row << ", column " << col << " is " << found << ", not " << greatest
            << '\n';
  } else {
    return accepted;
  }
  return wrong;
}

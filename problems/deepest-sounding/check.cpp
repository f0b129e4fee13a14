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
  std::ofstream english(std::string(argv[3]) + "/judgemessage.txt");
  std::ofstream korean(std::string(argv[3]) + "/judgemessage.ko.txt");
  gridjudge::Grid<int> chart({9, 9});
  for (int& depth : chart) input >> depth;
  const int greatest = std::ranges::max(chart);

  int depth = 0;
  int row = 0;
  int col = 0;
  char more = 0;
  if (!(std::cin >> depth >> row >> col) || std::cin >> more) {
    english << "expected just three whole numbers: a depth, a row and a column\n";
    korean << "깊이, 행, 열을 나타내는 정수 세 개만 출력해야 합니다\n";
  } else if (depth != greatest) {
    english << "the greatest depth is " << greatest << ", not " << depth << '\n';
    korean << "가장 큰 깊이는 " << greatest << "입니다. 출력한 값: " << depth << '\n';
  } else if (row < 1 || row > chart.rows() || col < 1 || col > chart.cols()) {
    english << "expected a row and a column from 1 to 9, found " << row << ' ' << col << '\n';
    korean << "행과 열은 1 이상 9 이하여야 합니다. 출력한 값: " << row << ' ' << col << '\n';
  } else if (const int found = chart[{row - 1, col - 1}]; found != greatest) {
    english << "the depth in row " << row << ", column " << col << " is " << found << ", not " << greatest
            << '\n';
    korean << row << "행 " << col << "열의 깊이는 " << found << "인데, 가장 큰 깊이는 " << greatest
           << "입니다\n";
  } else {
    return accepted;
  }
  return wrong;
}

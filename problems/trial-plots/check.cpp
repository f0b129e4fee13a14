// Accepts any complete field that keeps the sown plots and the rule. It uses the Kattis protocol.
#include <cstddef>
#include <fstream>
#include <iostream>
#include <string>

#include <gridjudge/sudoku.hpp>

namespace {

using namespace gridjudge;

// What is wrong with the output, or nothing.
std::string fault_in(std::istream& input, std::istream& output) {
  Grid<int> field(sudoku_shape);
  std::string word;
  for (std::size_t cell = 0; cell < field.size(); ++cell) {
    const Point at = field.point(cell);
    const std::string place = "row " + std::to_string(at.row + 1) + ", column " + std::to_string(at.col + 1);
    if (!(output >> word) || word.size() != 1 || word[0] < '1' || word[0] > '9') {
      return "expected a number from 1 to 9 for " + place;
    }
    field[cell] = word[0] - '0';
    int sown = 0;
    input >> sown;
    if (sown != 0 && sown != field[cell]) return place + " must keep its " + std::to_string(sown);
  }
  if (output >> word) return "there is more output after the field";
  return complete_sudoku(field) ? "" : "a row, a column or a block has a variety twice";
}

}  // namespace

int main(int /*argc*/, char** argv) {
  std::ifstream input(argv[1]);
  const std::string fault = fault_in(input, std::cin);
  if (fault.empty()) return 42;
  std::ofstream(std::string(argv[3]) + "/teammessage.txt") << fault << '\n';
  return 43;
}

// Accepts any complete field that keeps the sown plots and the rule. It uses the Kattis protocol.
#include <cstddef>
#include <fstream>
#include <iostream>
#include <optional>
#include <string>

#include <gridjudge/sudoku.hpp>

namespace {

using namespace gridjudge;

struct Fault {
  std::string english;
  std::string korean;
};

std::optional<Fault> fault_in(std::istream& input, std::istream& output) {
  Grid<int> field(sudoku_shape);
  std::string word;
  for (std::size_t cell = 0; cell < field.size(); ++cell) {
    const Point at = field.point(cell);
    const std::string place = "row " + std::to_string(at.row + 1) + ", column " + std::to_string(at.col + 1);
    const std::string korean_place = std::to_string(at.row + 1) + "행 " + std::to_string(at.col + 1) + "열";
    if (!(output >> word) || word.size() != 1 || word[0] < '1' || word[0] > '9') {
      return Fault{"expected a number from 1 to 9 for " + place,
                   korean_place + "에는 1부터 9까지의 수가 와야 합니다"};
    }
    field[cell] = word[0] - '0';
    int sown = 0;
    input >> sown;
    if (sown != 0 && sown != field[cell]) {
      return Fault{place + " must keep its " + std::to_string(sown),
                   korean_place + "은 입력대로 " + std::to_string(sown) + "번 품종이어야 합니다"};
    }
  }
  if (output >> word) return Fault{"there is more output after the field", "밭 뒤에 출력이 더 있습니다"};
  if (complete_sudoku(field)) return std::nullopt;
  return Fault{"a row, a column or a block has a variety twice",
               "같은 품종이 두 번 나오는 행이나 열, 구역이 있습니다"};
}

}  // namespace

int main(int /*argc*/, char** argv) {
  std::ifstream input(argv[1]);
  const std::optional<Fault> fault = fault_in(input, std::cin);
  if (!fault) return 42;
  std::ofstream(std::string(argv[3]) + "/teammessage.txt") << fault->english << '\n';
  std::ofstream(std::string(argv[3]) + "/teammessage.ko.txt") << fault->korean << '\n';
  return 43;
}

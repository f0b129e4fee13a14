// Accepts any safe route to the edge. It exits with 42 to accept, 43 to reject, and 1 if the reference is
// wrong.
#include <cstddef>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/route_letters.hpp>
#include <gridjudge/spread.hpp>

int main(int /*argc*/, char** argv) {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  std::ifstream input(argv[1]);
  std::ifstream answer(argv[2]);
  const auto reject = [folder = std::string(argv[3])](const std::string& english, const std::string& korean) {
    std::ofstream(folder + "/teammessage.txt") << english << '\n';
    std::ofstream(folder + "/teammessage.ko.txt") << korean << '\n';
    return 43;
  };
  Shape shape;
  input >> shape.rows >> shape.cols;
  Grid<char> garden(shape);
  for (char& cell : garden) input >> cell;

  std::string possible;
  answer >> possible;
  std::vector<std::string> words(std::istream_iterator<std::string>(std::cin), {});
  if (words == std::vector<std::string>{"NO"}) {
    return possible == "NO" ? 42 : reject("there is a safe route", "잡히지 않는 경로가 있습니다");
  }
  if (words.size() == 2) words.emplace_back();  // a route of no moves is an empty line
  if (words.size() != 3 || words[0] != "YES") {
    return reject("expected NO, or YES with a length and a route",
                  "NO를 출력하거나, YES와 길이와 경로를 출력해야 합니다");
  }
  if (words[1] != std::to_string(words[2].size())) {
    return reject("the length is not the number of letters", "출력한 길이가 경로의 글자 수와 다릅니다");
  }
  if (words[2].size() > garden.size()) {
    return reject("the route has more moves than the grid has cells",
                  "이동 횟수가 격자의 칸 수보다 많습니다");
  }

  const Point ara = cells_where(garden, [](char cell) { return cell == 'A'; }).front();
  const auto route = follow_letters(ara, words[2]);
  if (!route) {
    return reject("the route has a letter other than U, D, L and R",
                  "경로에 U, D, L, R 이외의 글자가 있습니다");
  }
  const auto is_chaser = [](char cell) { return cell == 'M'; };
  const auto is_ground = [](char cell) { return cell != '#'; };
  const Grid<int> danger = spread(garden, is_chaser, Moves::orthogonal(), is_ground).step;
  for (int turn = 1; turn < std::ssize(*route); ++turn) {
    const Point at = (*route)[static_cast<std::size_t>(turn)];
    const std::string move = std::to_string(turn);
    if (!garden.contains(at)) {
      return reject("move " + move + " leaves the grid", move + "번째 이동에서 격자를 벗어납니다");
    }
    if (!is_ground(garden[at])) {
      return reject("move " + move + " runs into a hedge", move + "번째 이동에서 덤불에 부딪힙니다");
    }
    if (danger[at] >= 0 && danger[at] <= turn) {
      return reject("a chaser can tag Ara after move " + move,
                    move + "번째 이동 뒤에 아라가 술래에게 잡힐 수 있습니다");
    }
  }
  const Point end = route->back();
  if (end.row > 0 && end.row < shape.rows - 1 && end.col > 0 && end.col < shape.cols - 1) {
    return reject("the route does not end on the edge", "경로가 가장자리에서 끝나지 않습니다");
  }
  return possible == "YES" ? 42 : 1;
}

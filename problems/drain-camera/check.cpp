// Accepts any shortest route. It exits with 42 to accept, 43 to reject, and 1 if the reference is wrong.
#include <cstddef>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/route_letters.hpp>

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
  Grid<char> plan(shape);
  for (char& cell : plan) input >> cell;

  std::string possible;
  std::size_t shortest = 0;
  answer >> possible >> shortest;
  const std::vector<std::string> words(std::istream_iterator<std::string>(std::cin), {});
  if (words == std::vector<std::string>{"NO"}) {
    return possible == "NO" ? 42 : reject("there is a route", "경로가 있습니다");
  }
  if (words.size() != 3 || words[0] != "YES") {
    return reject("expected NO, or YES with a length and a route",
                  "NO를 출력하거나, YES와 길이와 경로를 출력해야 합니다");
  }
  if (words[1] != std::to_string(words[2].size())) {
    return reject("the length is not the number of letters", "출력한 길이가 경로의 글자 수와 다릅니다");
  }

  const Point robot = cells_where(plan, [](char cell) { return cell == 'A'; }).front();
  const auto route = follow_letters(robot, words[2]);
  if (!route) {
    return reject("the route has a letter other than U, D, L and R",
                  "경로에 U, D, L, R 이외의 글자가 있습니다");
  }
  for (std::size_t step = 1; step < route->size(); ++step) {
    const Point at = (*route)[step];
    const std::string move = std::to_string(step);
    if (!plan.contains(at)) {
      return reject("move " + move + " leaves the grid", move + "번째 이동에서 격자를 벗어납니다");
    }
    if (plan[at] == '#') {
      return reject("move " + move + " runs into concrete", move + "번째 이동에서 콘크리트에 부딪힙니다");
    }
  }
  if (plan[route->back()] != 'B') {
    return reject("the route does not end at B", "경로가 B에서 끝나지 않습니다");
  }
  if (possible == "NO" || words[2].size() < shortest) return 1;
  if (words[2].size() > shortest) {
    const std::string length = std::to_string(shortest);
    return reject("a shortest route has length " + length, "최단 경로의 길이는 " + length + "입니다");
  }
  return 42;
}

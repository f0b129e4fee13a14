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
  std::ofstream message(std::string(argv[3]) + "/teammessage.txt");
  const auto reject = [&](const std::string& reason) {
    message << reason << '\n';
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
  if (words == std::vector<std::string>{"NO"}) return possible == "NO" ? 42 : reject("there is a route");
  if (words.size() != 3 || words[0] != "YES") return reject("expected NO, or YES with a length and a route");
  if (words[1] != std::to_string(words[2].size())) return reject("the length is not the number of letters");

  const Point robot = cells_where(plan, [](char cell) { return cell == 'A'; }).front();
  const auto route = follow_letters(robot, words[2]);
  if (!route) return reject("the route has a letter other than U, D, L and R");
  for (std::size_t step = 1; step < route->size(); ++step) {
    const Point at = (*route)[step];
    if (!plan.contains(at)) return reject("move " + std::to_string(step) + " leaves the grid");
    if (plan[at] == '#') return reject("move " + std::to_string(step) + " runs into concrete");
  }
  if (plan[route->back()] != 'B') return reject("the route does not end at B");
  if (possible == "NO" || words[2].size() < shortest) return 1;
  if (words[2].size() > shortest) return reject("a shortest route has length " + std::to_string(shortest));
  return 42;
}

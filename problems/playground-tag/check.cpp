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
  std::ofstream message(std::string(argv[3]) + "/teammessage.txt");
  const auto reject = [&](const std::string& reason) {
    message << reason << '\n';
    return 43;
  };
  Shape shape;
  input >> shape.rows >> shape.cols;
  Grid<char> garden(shape);
  for (char& cell : garden) input >> cell;

  std::string possible;
  answer >> possible;
  std::vector<std::string> words(std::istream_iterator<std::string>(std::cin), {});
  if (words == std::vector<std::string>{"NO"}) return possible == "NO" ? 42 : reject("there is a safe route");
  if (words.size() == 2) words.emplace_back();  // a route of no moves is an empty line
  if (words.size() != 3 || words[0] != "YES") return reject("expected NO, or YES with a length and a route");
  if (words[1] != std::to_string(words[2].size())) return reject("the length is not the number of letters");
  if (words[2].size() > garden.size()) return reject("the route has more moves than the grid has cells");

  const Point ara = cells_where(garden, [](char cell) { return cell == 'A'; }).front();
  const auto route = follow_letters(ara, words[2]);
  if (!route) return reject("the route has a letter other than U, D, L and R");
  const auto is_chaser = [](char cell) { return cell == 'M'; };
  const auto is_ground = [](char cell) { return cell != '#'; };
  const Grid<int> danger = spread(garden, is_chaser, Moves::orthogonal(), is_ground).step;
  for (int turn = 1; turn < std::ssize(*route); ++turn) {
    const Point at = (*route)[static_cast<std::size_t>(turn)];
    if (!garden.contains(at)) return reject("move " + std::to_string(turn) + " leaves the grid");
    if (!is_ground(garden[at])) return reject("move " + std::to_string(turn) + " runs into a hedge");
    if (danger[at] >= 0 && danger[at] <= turn) {
      return reject("a chaser can tag Ara after move " + std::to_string(turn));
    }
  }
  const Point end = route->back();
  if (end.row > 0 && end.row < shape.rows - 1 && end.col > 0 && end.col < shape.cols - 1) {
    return reject("the route does not end on the edge");
  }
  return possible == "YES" ? 42 : 1;
}

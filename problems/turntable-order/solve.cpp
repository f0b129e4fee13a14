// Simulates every order of the turns, and draws the best one.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <limits>
#include <numeric>
#include <string>
#include <vector>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rotation.hpp>

namespace {

using namespace gridjudge;

struct Turn {
  Point centre;
  int rings = 0;
};

void make_turn(Grid<int>& deck, const Turn& turn) {
  for (int radius = 1; radius <= turn.rings; ++radius) {
    const Point to_corner{radius, radius};
    rotate_along(deck, ring(turn.centre - to_corner, turn.centre + to_corner), 1);
  }
}

int lightest_row(const Grid<int>& deck) {
  int least = std::numeric_limits<int>::max();
  for (auto row = deck.begin(); row != deck.end(); row += deck.cols()) {
    least = std::min(least, std::accumulate(row, row + deck.cols(), 0));
  }
  return least;
}

void draw(Drawing& drawing, Grid<int> deck, const std::vector<Turn>& turns,
          const std::vector<std::size_t>& order) {
  drawing.frame();
  drawing.caption("The next frames make the turns in a best order.", "이어서 가장 좋은 순서로 회전합니다.");
  for (const std::size_t index : order) {
    const Turn& turn = turns[index];
    make_turn(deck, turn);
    drawing.frame();
    drawing.item("turns", index);
    drawing.cells(deck);
    const Point to_corner{turn.rings, turn.rings};
    drawing.highlight(turn.centre - to_corner, turn.centre + to_corner);
    const std::string weight = std::to_string(lightest_row(deck));
    drawing.caption("After this turn, the lightest row weighs " + weight + ".",
                    "이 회전 뒤 가장 가벼운 행의 무게는 " + weight + "입니다.");
  }
}

}  // namespace

int main() {
  Shape shape;
  std::size_t count = 0;
  std::cin >> shape.rows >> shape.cols >> count;
  Grid<int> deck(shape);
  for (int& weight : deck) std::cin >> weight;
  std::vector<Turn> turns(count);
  for (Turn& turn : turns) {
    std::cin >> turn.centre.row >> turn.centre.col >> turn.rings;
    turn.centre = turn.centre - Point{1, 1};
  }

  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::vector<std::size_t> best;
  int least = std::numeric_limits<int>::max();
  do {
    Grid<int> turned = deck;
    for (const std::size_t index : order) make_turn(turned, turns[index]);
    if (const int weight = lightest_row(turned); weight < least) {
      least = weight;
      best = order;
    }
  } while (std::ranges::next_permutation(order).found);
  std::cout << least << '\n';
  if (Drawing drawing; drawing) draw(drawing, deck, turns, best);
}

// Usage: gen COLOUR ROW COL DIRECTION SEED. Prints a sky whose only belt starts in that cell, counted from 1,
// among many lines that are too short or too long. With the colour 0 there is no belt.
#include <array>
#include <cstddef>
#include <iostream>
#include <map>
#include <random>
#include <string>
#include <utility>

#include "belts.hpp"

namespace {

using namespace gridjudge;

void paint(Grid<int>& sky, Point at, Point step, int length, int colour) {
  for (; length > 0 && sky.contains(at); --length, at = at + step) sky[at] = colour;
}

}  // namespace

int main(int /*argc*/, char** argv) {
  const std::map<std::string, Point> steps{
      {"right", {0, 1}}, {"down", {1, 0}}, {"falling", {1, 1}}, {"rising", {-1, 1}}};
  const std::array lengths{1, 4, 6, 7};
  const int colour = std::stoi(argv[1]);
  std::mt19937_64 random(std::stoull(argv[5]));

  Grid<int> sky(sky_shape);
  paint(sky, {std::stoi(argv[2]) - 1, std::stoi(argv[3]) - 1}, steps.at(argv[4]), 5, colour);
  const auto wanted = belts_in(sky);
  for (int round = 0; round < 20; ++round) {
    for (const auto& [name, step] : steps) {
      const Point first = sky.point(random() % sky.size());
      const int length = lengths.at(random() % lengths.size());
      Grid<int> trial = sky;
      paint(trial, first, step, length, 1 + round % 2);
      if (belts_in(trial) == wanted) sky = std::move(trial);
    }
  }
  for (std::size_t cell = 0; cell < sky.size(); ++cell) {
    std::cout << sky[cell] << (sky.point(cell).col + 1 < sky.cols() ? ' ' : '\n');
  }
}

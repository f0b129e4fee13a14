// Tries every way to turn the sprinklers. A set of cells is one bit for each cell.
#include <array>
#include <bitset>
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/rays.hpp>
#include <gridjudge/rotation.hpp>

namespace {

using namespace gridjudge;
using CellSet = std::bitset<64>;
using Positions = std::array<CellSet, 4>;

constexpr int grass = 0;
constexpr int hedge = 6;

// The grass that the sprinkler waters in each of its positions.
Positions positions_of(const Grid<int>& garden, Point sprinkler) {
  const Point up{-1, 0};
  const Point down{1, 0};
  const Point left{0, -1};
  const Point right{0, 1};
  const std::array<std::vector<Point>, 5> models{
      {{right}, {left, right}, {up, right}, {left, up, right}, {up, down, left, right}}};
  Positions positions;
  for (Point jet : models.at(static_cast<std::size_t>(garden[sprinkler] - 1))) {
    for (CellSet& watered : positions) {
      for (const Point at : ray(garden, sprinkler, jet, [](int cell) { return cell != hedge; })) {
        watered[garden.index(at)] = garden[at] == grass;
      }
      jet = turned_right(jet);
    }
  }
  return positions;
}

// Each two bits of `setting` give the position of one sprinkler. This is what the first `count` water.
CellSet watered_by(const std::vector<Positions>& sprinklers, std::size_t count, std::size_t setting) {
  CellSet watered;
  for (std::size_t index = 0; index < count; ++index, setting /= 4) watered |= sprinklers[index][setting % 4];
  return watered;
}

}  // namespace

int main() {
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> garden(shape);
  for (int& cell : garden) std::cin >> cell;
  const std::size_t lawn = cells_where(garden, [](int cell) { return cell == grass; }).size();
  const auto places = cells_where(garden, [](int cell) { return cell != grass && cell != hedge; });
  std::vector<Positions> sprinklers;
  sprinklers.reserve(places.size());
  for (const Point at : places) sprinklers.push_back(positions_of(garden, at));

  const auto dry = [&](std::size_t setting) {
    return lawn - watered_by(sprinklers, places.size(), setting).count();
  };
  std::size_t best = 0;
  for (std::size_t setting = 1; setting < std::size_t{1} << (2 * places.size()); ++setting) {
    if (dry(setting) < dry(best)) best = setting;
  }
  std::cout << dry(best) << '\n';

  Drawing drawing;
  for (std::size_t index = 0; drawing && index < places.size(); ++index) {
    drawing.frame();
    drawing.highlight(places[index]);
    const CellSet watered = watered_by(sprinklers, index + 1, best);
    for (std::size_t cell = 0; cell < garden.size(); ++cell) {
      if (watered[cell]) drawing.cell(garden.point(cell), "~", Colour::blue);
    }
    const std::string left = std::to_string(lawn - watered.count());
    drawing.caption("This sprinkler is turned on, as in a best setting. Dry cells: " + left + ".",
                    "최선의 배치대로 이 스프링클러를 틉니다. 마른 잔디는 " + left + "칸입니다.");
  }
}

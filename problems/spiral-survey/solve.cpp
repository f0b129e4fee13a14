// Prints the cells in the order of the spiral.
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rotation.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> rink(shape);
  for (int& temperature : rink) std::cin >> temperature;

  Drawing drawing;
  for (const Point cell : spiral(shape)) {
    const std::string temperature = std::to_string(rink[cell]);
    std::cout << temperature << '\n';
    drawing.frame();
    drawing.cell(cell, temperature, Colour::blue);
    drawing.highlight(cell);
    drawing.caption("The machine records " + temperature + ".", "기록하는 온도는 " + temperature + "입니다.");
  }
}

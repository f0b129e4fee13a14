// The input, for the reference and the promise.
#pragma once

#include <istream>

#include <gridjudge/sudoku.hpp>

inline gridjudge::Grid<int> read_quilt(std::istream& input) {
  gridjudge::Grid<int> quilt(gridjudge::sudoku_shape);
  for (int& colour : quilt) {
    char digit = '0';
    input >> digit;
    colour = digit - '0';
  }
  return quilt;
}

// The case of beads, for the reference, the generator and the check of the input.
#pragma once

#include <cstddef>
#include <istream>
#include <vector>

#include <gridjudge/components.hpp>
#include <gridjudge/gravity.hpp>

using Beads = gridjudge::Grid<char>;

inline constexpr gridjudge::Shape case_shape{12, 6};
inline constexpr char no_bead = '.';

inline Beads read_beads(std::istream& input) {
  Beads beads(case_shape);
  for (char& bead : beads) input >> bead;
  return beads;
}

// Removes every group of four or more, and returns their cells.
inline std::vector<gridjudge::Point> burst(Beads& beads) {
  const gridjudge::Components groups = regions(beads, gridjudge::Moves::orthogonal());
  std::vector<gridjudge::Point> cells;
  for (std::size_t cell = 0; cell < beads.size(); ++cell) {
    if (beads[cell] == no_bead || groups.sizes[static_cast<std::size_t>(groups.label[cell])] < 4) continue;
    beads[cell] = no_bead;
    cells.push_back(beads.point(cell));
  }
  return cells;
}

// Returns whether any bead fell.
inline bool settle(Beads& beads) { return fall(beads, {1, 0}, no_bead) > 0; }

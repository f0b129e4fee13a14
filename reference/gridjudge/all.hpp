// The whole library. Including only the headers that a program uses compiles faster.
#pragma once

#include <gridjudge/cheapest_path.hpp>
#include <gridjudge/choices.hpp>
#include <gridjudge/components.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/dynamic_programming.hpp>
#include <gridjudge/gravity.hpp>
#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>
#include <gridjudge/prefix_sums.hpp>
#include <gridjudge/quadtree.hpp>
#include <gridjudge/rays.hpp>
#include <gridjudge/rotation.hpp>
#include <gridjudge/route_letters.hpp>
#include <gridjudge/shortest_path.hpp>
#include <gridjudge/spread.hpp>
#include <gridjudge/state_search.hpp>
#include <gridjudge/sudoku.hpp>
#include <gridjudge/traversal.hpp>

# The pictures of ../tests.md. To draw them again, from the top of the checkout:
#   scripts/run problem tests docs/families --out /tmp/families --pictures && cp /tmp/families/*.png docs/families/
format: 1
title: Families
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..25, C: 1..31}
input:
  - line: R C sr sc tr tc
  - grid: {rows: R, cols: C, separator: "", values: 0..9}
points:
  start: {row: sr, col: sc}
  goal: {row: tr, col: tc}
reference: {use: cheapest_path, from: start, to: goal, moves: orthogonal, start: free, unreachable: -1}
samples: []
tests:
  - {family: exhaustive, max_cells: 4, at_most: 1}
  - {family: [fill, random, maze, serpentine, spiral, staircase, fractal, comb], size: 19x25}
  - {family: [checkerboard, diagonal, rooms, rings, caves, edges, pocket, trap], size: 19x25}
  - {family: barriers, size: 19x25, walls: 3, gaps: 1}
  - {family: islands, size: 19x25, islands: 9, area: 24}
  - {family: weights, size: 19x25, shape: ridges}
  - {family: slope, size: 19x25, path: spiral, thickness: 1}

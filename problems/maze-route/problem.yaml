format: 1
title: {en: Maze Route, ko: 미로 길 찾기}
tags: [bfs, shortest-path]
difficulty: 1
order: 50
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..1000, C: 1..1000}
input:
  - line: R C sr sc tr tc
  - grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}
points:
  start: {row: sr, col: sc, cell: free}
  goal: {row: tr, col: tc, cell: free}
legend:
  free: {en: a path, ko: 길}
  wall: {en: a hedge, ko: 산울타리}
reference: {use: shortest_path, from: start, to: goal, moves: orthogonal, through: [free], count: moves, unreachable: -1}
samples:
  - input: |
      3 4 0 0 0 3
      .#..
      .#.#
      ....
    output: |
      7
    note:
      en: Down two, right two, up two and right one. The hedge in column 1 rules out anything shorter.
      ko: 아래로 두 번, 오른쪽으로 두 번, 위로 두 번, 오른쪽으로 한 번 움직인다. 1번 열의 산울타리 때문에 더 짧은 길은 없다.
  - input: |
      2 2 0 0 1 1
      .#
      #.
    output: |
      -1
    note:
      en: The two cells touch only at a corner, and there are no diagonal moves.
      ko: 두 칸은 꼭짓점에서만 닿아 있고, 대각선으로는 움직일 수 없다.
tests:
  - {family: exhaustive, max_cells: 2}
  - {family: random, size: [4x6, 9x5], density: 0.3, count: 2, want: answer > 3}
  - {family: random, size: 6x7, points: same}
  - {family: edges, size: 5x8, transpose: [false, true]}
  - {family: diagonal, size: 7x6}
  - {family: pocket, size: 12x9, density: 0.1}
  - {family: trap, size: 11x14, flip: [none, both]}
  - {family: random, size: 9x11, density: 0.25, points: corners, count: 3, want: answer >= R+C-2}
  - {family: fill, size: 40x50, flip: rows}
  - {family: maze, size: 21x31, loops: [0, 0.15]}
  - {family: spiral, size: 30x23}
  - {family: fill, size: [row, column], flip: both}
  - {family: rooms, size: 200x300, doors: 0.65, want: answer > 0}
  - {family: serpentine, size: max, transpose: [false, true]}
  - {family: fill, size: max}
  - {family: random, size: max, density: 0.36, points: corners, connect: true}
  - {family: maze, size: max, loops: [0, 0.05]}
  - {family: pocket, size: max, density: 0.05}
  - {family: [staircase, fractal], size: max}

format: 1
title: {en: The Goat's Pasture, ko: 염소의 풀밭}
tags: [bfs, dfs, flood-fill]
difficulty: 1
order: 20
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..1000, C: 1..1000}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: " ", cells: {"0": thorns, "1": grass}}
points:
  start: {row: 0, col: 0, cell: grass}
legend:
  thorns: {en: a thorn bush, ko: 가시덤불}
  grass: {en: grass, ko: 풀밭}
terrain: {open: grass, blocked: thorns}
reference: {use: area, from: start, moves: orthogonal, through: [grass]}
samples:
  - input: |
      3 5
      1 0 1 0 1
      1 1 1 0 1
      0 1 0 1 1
    output: |
      6
    note:
      en: The goat reaches the six cells of grass in columns 0 to 2. The other four touch those only at a corner.
      ko: 염소는 0번 열부터 2번 열까지에 있는 풀밭 여섯 칸에 갈 수 있다. 나머지 네 칸으로는 상하좌우로 이어지는 길이 없다.
  - input: |
      2 3
      1 0 1
      0 1 1
    output: |
      1
    note:
      en: The goat cannot move at all, but the cell that it stands on counts.
      ko: 염소는 한 칸도 움직일 수 없지만, 처음 서 있는 칸은 센다.
tests:
  - {family: exhaustive, max_cells: 2}
  - {family: fill, size: 3x4}
  - {family: random, size: [4x7, 9x5], density: 0.35, count: 2, want: 5 < answer < count(grass)}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: checkerboard, size: 6x8, block: [1, 2]}
  - {family: spiral, size: 9x11}
  - {family: fill, size: 50x50}
  - {family: maze, size: 31x45, loops: 0.1}
  - {family: rings, size: 40x27, gaps: [0, 1]}
  - {family: fill, size: [row, column]}
  - {family: rooms, size: 200x300, doors: 0.6, want: answer > 1000}
  - {family: serpentine, size: max, transpose: true}
  - {family: fill, size: max}
  - {family: random, size: max, density: 0.3, want: answer > 1000}
  - {family: spiral, size: max}
  - {family: comb, size: max}
  - {family: edges, size: max, density: 0}
  - {family: [staircase, fractal], size: max}

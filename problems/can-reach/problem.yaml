format: 1
title: {en: Snowed In, ko: 눈 내린 마을}
tags: [bfs, dfs, flood-fill]
difficulty: 1
order: 10
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..1000, C: 1..1000}
input:
  - line: R C a b
  - grid: {rows: R, cols: C, separator: " ", cells: {"0": snow, "1": clear}}
points:
  start: {row: 0, col: 0, cell: clear}
  goal: {row: a, col: b}
legend:
  snow: {en: a cell blocked by snow, ko: 눈에 막힌 칸}
  clear: {en: a cleared cell, ko: 눈을 치운 칸}
terrain: {open: clear, blocked: snow}
reference:
  use: reachable
  from: start
  to: goal
  moves: orthogonal
  through: [clear]
  reachable: Success
  unreachable: Failed
samples:
  - input: |
      3 4 1 3
      1 1 0 0
      0 1 0 1
      0 1 1 1
    output: |
      Success
    note:
      en: The postman goes right one, down two, right two and up one.
      ko: 오른쪽으로 한 번, 아래로 두 번, 오른쪽으로 두 번, 위로 한 번 움직이면 된다.
  - input: |
      2 3 1 2
      1 1 0
      1 0 1
    output: |
      Failed
    note:
      en: He can get to (0, 1), but that touches (1, 2) only at a corner.
      ko: (0, 1)까지는 갈 수 있지만, 그 칸은 (1, 2)와 꼭짓점에서만 닿아 있다.
  - input: |
      1 3 0 2
      1 1 0
    output: |
      Failed
    note:
      en: The goal itself is blocked. Standing next to it is not enough.
      ko: 도착점이 눈에 막혀 있다. 바로 옆까지 가는 것으로는 부족하다.
tests:
  - {family: exhaustive, max_cells: 2}
  - {family: random, size: [4x7, 9x5], density: 0.35, want: ["connected(start, goal, clear) and a+b > 5", "not connected(start, goal, clear)"]}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: checkerboard, size: 5x7}
  - {family: serpentine, size: 9x9, transpose: [false, true]}
  - {family: checkerboard, size: 4x6, block: 2, vars: {a: 1, b: 2}}
  - {family: trap, size: 11x14}
  - {family: fill, size: 40x50}
  - {family: spiral, size: 61x80}
  - {family: fill, size: [row, column]}
  - {family: random, size: 150x200, density: 0.38, want: ["connected(start, goal, clear) and a+b > 200", "not connected(start, goal, clear)"]}
  - {family: serpentine, size: max, transpose: true}
  - {family: fill, size: max}
  - {family: maze, size: max}
  - {family: spiral, size: max}
  - {family: pocket, size: max, density: 0.05}
  - {family: edges, size: max, density: 0}
  - {family: random, size: max, density: 0.1, vars: {a: 900..999, b: 900..999}, points: anywhere, want: "not connected(start, goal, clear)"}
  - {family: [staircase, fractal], size: max}

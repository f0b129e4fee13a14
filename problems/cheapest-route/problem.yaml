format: 1
title: {en: Cheapest Route, ko: 가장 싼 길}
tags: [dijkstra, shortest-path]
difficulty: 3
order: 180
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..500, C: 1..500}
input:
  - line: R C sr sc tr tc
  - grid: {rows: R, cols: C, separator: " ", values: 0..9999}
points:
  start: {row: sr, col: sc}
  goal: {row: tr, col: tc}
legend:
  cells: {en: the fuel that it takes to enter that cell, ko: 그 칸에 들어가는 데 드는 연료}
  start: {en: the icebreaker, ko: 쇄빙선}
  goal: {en: the station, ko: 기지}
reference: {use: cheapest_path, from: start, to: goal, moves: orthogonal, start: free, unreachable: -1}
samples:
  - input: |
      3 4 0 0 0 3
      5 9 9 2
      1 8 1 0
      1 0 2 7
    output: |
      7
    note:
      en: Straight along the top row costs 9 + 9 + 2 = 20. Down, down, right, right, up, right and up costs 1 + 1 + 0 + 2 + 1 + 0 + 2 = 7. The 5 at the start is not paid.
      ko: 맨 윗행을 따라 곧장 가면 9 + 9 + 2 = 20이 든다. 아래, 아래, 오른쪽, 오른쪽, 위, 오른쪽, 위 순서로 돌아가면 1 + 1 + 0 + 2 + 1 + 0 + 2 = 7이 든다. 출발 칸의 5는 더하지 않는다.
  - input: |
      1 2 0 1 0 1
      30 400
    output: |
      0
    note:
      en: The icebreaker is at the station already, and enters no cell.
      ko: 쇄빙선이 이미 기지에 있어서 어느 칸에도 들어가지 않는다.
tests:
  - {family: exhaustive, max_cells: 2, at_most: 6}
  - {family: fill, size: 1x1, terrain: {open: 9999}}
  - {family: fill, size: 3x4}
  - {family: weights, size: [5x8, 9x4], shape: [noise, skewed], points: corners}
  - {family: weights, size: 8x11, with: 0..2, points: random, count: 2}
  - {family: edges, size: 5x8, transpose: [false, true]}
  - {family: diagonal, size: 7x6}
  - {family: trap, size: 9x11, terrain: {open: 1..9, blocked: 500..999}}
  - {family: spiral, size: 9x11, terrain: {open: 0..3}}
  - {family: maze, size: 21x31, loops: 0.15, terrain: {open: 0..20}}
  - {family: weights, size: 60x45, shape: [plateaus, ridges, swirls]}
  - {family: weights, size: [row, column], points: corners}
  - {family: fill, size: max, terrain: {open: [0, 9999]}}
  - {family: weights, size: max, shape: [noise, skewed], points: corners}
  - {family: weights, size: max, shape: swirls, scale: 40, points: corners}
  - {family: serpentine, size: max, transpose: true, terrain: {open: 0..9}}
  - {family: spiral, size: max, terrain: {open: 1}}
  - {family: maze, size: max, loops: 0.02, flip: both, terrain: {open: 0..50, blocked: 9000..9999}}

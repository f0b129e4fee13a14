format: 1
title: {en: A Lighthouse for Every Island, ko: 섬마다 등대 하나}
tags: [bfs, dfs, flood-fill, components]
difficulty: 1
order: 30
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..1000, C: 1..1000}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: " ", cells: {"0": sea, "1": land}}
legend:
  sea: {en: sea, ko: 바다}
  land: {en: land, ko: 땅}
terrain: {open: land, blocked: sea}
reference: {use: components, of: [land], moves: orthogonal, report: count}
samples:
  - input: |
      3 5
      1 0 1 0 1
      1 1 1 0 1
      0 0 0 1 0
    output: |
      3
    note:
      en: There is a U of five cells on the left, an island of two on the right, and a single cell in the bottom row that touches both only at corners.
      ko: 왼쪽에 U자 모양의 다섯 칸짜리 섬이, 오른쪽에 두 칸짜리 섬이 있다. 맨 아랫줄의 한 칸은 두 섬과 꼭짓점에서만 닿아 있으므로 별개의 섬이다.
  - input: |
      2 3
      0 0 0
      0 0 0
    output: |
      0
    note:
      en: There is no land, so no lighthouse is needed.
      ko: 땅이 없으므로 등대도 필요 없다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {family: fill, size: 3x4}
  - {family: random, size: [4x7, 9x5], density: 0.45, count: 2, want: answer > 2}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: checkerboard, size: 6x7}
  - {family: comb, size: 7x11, flip: both, transpose: [false, true]}
  - {family: rings, size: 9x11}
  - {family: fill, size: 50x50}
  - {family: islands, size: 30x45, islands: 25}
  - {family: spiral, size: 41x30}
  - {family: random, size: [row, column], density: 0.3}
  - {family: caves, size: 200x300}
  - {family: rooms, size: 300x200, doors: 0.4}
  - {family: fill, size: max, invert: [false, true]}
  - {family: checkerboard, size: max}
  - {family: random, size: max, density: [0.4, 0.7]}
  - {family: serpentine, size: max, transpose: true}
  - {family: rings, size: max}
  - {family: [staircase, fractal], size: max}

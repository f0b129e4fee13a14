format: 1
title: {en: Dissolving Sugar, ko: 물에 녹는 설탕}
aliases: [2636]
tags: [simulation, bfs, flood-fill]
difficulty: 3
order: 226
show_tests: true
limits: {time: 1s, memory: 128MiB}
vars: {N: 3..100, M: 3..100}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", cells: {"0": empty, "1": sugar}, border: empty}
require:
  - that: count(sugar) >= 1
    says: {en: At least one cell has sugar., ko: 설탕이 있는 칸은 하나 이상이다.}
legend:
  empty: {en: a cell with no sugar, ko: 설탕이 없는 칸}
  sugar: {en: sugar, ko: 설탕}
terrain: {open: sugar, blocked: empty}
reference: {file: solve.cpp}
brute_force_cells: 500
samples:
  - input: |
      7 7
      0 0 0 0 0 0 0
      0 1 1 1 1 1 0
      0 1 1 1 1 1 0
      0 1 1 0 1 1 0
      0 1 1 1 1 1 0
      0 1 1 1 1 1 0
      0 0 0 0 0 0 0
    output: |
      2
      8
    note:
      en: The cell in the middle is a dry bubble, so it dissolves nothing. The outer 16 cells go in the first minute, and the inner 8 in the second.
      ko: 가운데 칸은 물이 들지 않은 기포이므로 아무것도 녹이지 않는다. 첫 1분 동안 바깥쪽 16칸이, 다음 1분 동안 안쪽 8칸이 녹는다.
  - input: |
      4 5
      0 0 0 0 0
      0 1 1 1 0
      0 0 1 0 0
      0 0 0 0 0
    output: |
      1
      4
    note:
      en: All 4 cells are beside water from the start, so they dissolve in the first minute.
      ko: 네 칸 모두 처음부터 물과 닿아 있으므로 1분 만에 녹는다.
tests:
  - {family: fill, size: [min, 6x9, row, column]}
  # The bubble touches the water only at a corner.
  - {input: "7 7\n0 0 0 0 0 0 0\n0 0 1 1 1 1 0\n0 1 0 1 1 1 0\n0 1 1 1 1 1 0\n0 1 1 1 1 1 0\n0 1 1 1 1 1 0\n0 0 0 0 0 0 0\n"}
  - {family: random, size: [11x15, 16x12], density: 0.12, count: 2}
  - {family: [maze, spiral], size: 17x21}
  - {family: checkerboard, size: 13x10}
  - {family: rings, size: 40x31, width: 4, gaps: 1}
  - {family: fill, size: max}
  - {family: random, size: max, density: 0.06}
  - {family: caves, size: max, density: 0.42}

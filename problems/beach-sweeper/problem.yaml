format: 1
title: {en: Beach Sweeper, ko: 해변 청소기}
aliases: [11048]
tags: [dynamic-programming]
difficulty: 2
order: 152
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {N: 1..1000, M: 1..1000}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", values: 0..100}
legend:
  cells: {en: the number of pieces of litter in that cell, ko: 그 칸에 있는 쓰레기의 수}
reference: {file: solve.cpp}
brute_force_cells: 64
samples:
  - input: |
      3 4
      2 5 1 0
      1 0 1 3
      9 8 0 4
    output: |
      24
    note:
      en: Going down twice and then right three times collects 2 + 1 + 9 + 8 + 0 + 4 = 24. Going to the 5 first gives at most 19.
      ko: 아래로 두 번, 오른쪽으로 세 번 가면 2 + 1 + 9 + 8 + 0 + 4 = 24개를 줍는다. 먼저 5가 있는 칸으로 가면 많아야 19개이다.
  - input: |
      1 3
      4 0 6
    output: |
      10
    note:
      en: There is only one route. The litter in the first and the last cell counts too.
      ko: 경로가 하나뿐이다. 첫 칸과 마지막 칸의 쓰레기도 줍는다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {family: weights, size: [2x2, 5x1, 4x7, 8x5, 30x45]}
  - {family: random, size: 7x8, density: 0.25}
  - {family: fill, size: 40x30}
  - {family: weights, size: [row, column]}
  - {family: fill, size: 400x300, invert: true}
  - {family: weights, size: max}

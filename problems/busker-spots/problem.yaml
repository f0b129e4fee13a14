format: 1
title: {en: Spots for Buskers, ko: 버스킹 자리}
aliases: [9465]
tags: [dynamic-programming, multi-case]
difficulty: 2
order: 158
show_tests: true
limits: {time: 1s, memory: 256MiB}
cases: {count: 1..50, total_cells: 600000}
vars: {N: 1..100000}
input:
  - line: N
  - grid: {rows: 2, cols: N, separator: " ", values: 0..100}
legend:
  cells: {en: the number of listeners that the spot draws, ko: 그 자리에 모이는 관객의 수}
reference: {file: solve.cpp}
brute_force_cells: 24
samples:
  - input: |
      1
      4
      9 1 2 6
      1 3 8 4
    output: |
      23
    note:
      en: Use the spots with 9, 8 and 6, and leave the second column empty. The 8 and the 6 touch only at a corner, which is allowed.
      ko: 9, 8, 6인 자리를 쓰고 두 번째 열은 비워 둔다. 8과 6은 꼭짓점에서만 닿으므로 함께 쓸 수 있다.
  - input: |
      2
      3
      6 9 6
      0 5 0
      1
      4
      7
    output: |
      17
      7
    note:
      en: In the first street, using the 9 rules out 6 + 5 + 6 = 17. In the second, the two spots share a side, so only the 7 is used.
      ko: 첫 번째 거리에서는 9인 자리를 포기해야 6 + 5 + 6 = 17명을 모을 수 있다. 두 번째 거리에서는 두 자리가 변을 맞대고 있으므로 7인 자리만 쓴다.
tests:
  - {family: exhaustive, max_cells: 4}
  - {family: weights, size: [2x2, 2x3, 2x4..12], cases: max}
  - {family: random, size: 2x5..20, density: 0.3, terrain: {open: 0..2, blocked: 80..100}, cases: 20}
  - {family: fill, size: 2x100, cases: 1}
  - {family: weights, size: 2x1000, shape: skewed, cases: 3}
  - {family: fill, size: max, invert: true}
  - {family: weights, size: max, cases: 3}

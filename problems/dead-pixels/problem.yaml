format: 1
title: {en: Dead Pixels, ko: 불량 화소}
aliases: [1743]
tags: [bfs, dfs, flood-fill, components]
difficulty: 2
order: 88
show_tests: true
limits: {time: 2s, memory: 128MiB}
vars: {N: 1..100, M: 1..100, K: 1..N*M}
input:
  - line: N M K
  - sparse: {rows: N, cols: M, count: K, each: row col, base: 1, listed: dead, rest: working}
legend:
  K: {en: the number of dead pixels, ko: 불량 화소의 수}
  dead: {en: a dead pixel, ko: 불량 화소}
  working: {en: a working pixel, ko: 정상 화소}
reference: {use: components, of: [dead], moves: orthogonal, report: largest}
brute_force_cells: 600
samples:
  - input: |
      4 5 7
      2 4
      4 1
      1 5
      3 3
      4 3
      2 5
      4 2
    output: |
      4
    note:
      en: >-
        As (row, column), one spot is (1, 5), (2, 5) and (2, 4), and the other is (3, 3), (4, 3), (4, 2) and (4, 1). They are separate,
        because (2, 4) and (3, 3) touch only at a corner.
      ko: >-
        (행, 열)로 적으면 얼룩 하나는 (1, 5), (2, 5), (2, 4)이고, 다른 하나는 (3, 3), (4, 3), (4, 2), (4, 1)이다. (2, 4)와 (3, 3)은
        꼭짓점에서만 닿아 있으므로 두 얼룩은 별개이다.
  - input: |
      2 3 2
      1 3
      2 1
    output: |
      1
    note:
      en: The two dead pixels do not touch, so each is a spot of size 1.
      ko: 두 불량 화소가 떨어져 있으므로 각각 크기가 1인 얼룩이다.
tests:
  - {family: fill, size: min}
  - {family: random, size: [4x7, 9x5], density: 0.45, count: 2}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: spiral, size: 9x11}
  - {family: islands, size: 20x30, islands: 12}
  - {family: random, size: [row, column], density: 0.2}
  - {family: [fill, checkerboard, serpentine], size: max}
  - {family: random, size: max, density: 0.42}

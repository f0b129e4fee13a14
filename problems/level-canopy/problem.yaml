format: 1
title: {en: A Level Canopy, ko: 수평 차양}
aliases: [1051]
tags: [brute-force, implementation]
difficulty: 1
order: 9
show_tests: true
limits: {time: 2s, memory: 128MiB}
vars: {N: 1..50, M: 1..50}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: "", values: 0..9}
legend:
  cells: {en: the height of the post in that cell, ko: 그 칸에 있는 기둥의 높이}
reference: {file: solve.cpp}
brute_force_cells: 2500
samples:
  - input: |
      4 5
      33805
      33727
      61904
      28717
    output: |
      9
    note:
      en: The four posts of height 7 are the corners of a square of 3 × 3 cells. The posts of height 3 would hold a canopy of only 4 cells.
      ko: 높이가 7인 네 기둥은 3 × 3 정사각형의 네 모퉁이에 있다. 높이가 3인 기둥들로는 4칸만 덮을 수 있다.
  - input: |
      2 4
      5125
      5345
    output: |
      1
    note:
      en: The posts of height 5 are the corners of a rectangle, but not of a square. Only a canopy over a single cell is possible.
      ko: 높이가 5인 기둥들은 직사각형을 이루지만 정사각형은 아니다. 한 칸짜리 차양만 칠 수 있다.
tests:
  - {family: weights, size: [min, row, column]}
  - {family: fill, size: [2x2, 3x7, 7x3]}
  - {family: weights, size: [5x6, 8x5, 9x12], with: [0..2, 5..9]}
  # The only square is in the bottom right corner.
  - input: |
      6 8
      01234567
      12345678
      23459789
      34567801
      45678012
      56789129
  - {family: weights, size: [23x50, max]}
  - {family: fill, size: max, invert: true}

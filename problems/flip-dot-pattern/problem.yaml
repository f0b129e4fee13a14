format: 1
title: {en: A Pattern of Flip Dots, ko: 안내판의 격자무늬}
aliases: [1018]
tags: [brute-force, implementation]
difficulty: 1
order: 9
show_tests: true
limits: {time: 2s, memory: 128MiB}
vars: {N: 8..50, M: 8..50}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: "", cells: {B: black, W: white}}
legend:
  black: {en: a disc that shows black, ko: 검은 면이 보이는 원판}
  white: {en: a disc that shows white, ko: 흰 면이 보이는 원판}
terrain: {open: white, blocked: black}
reference: {file: solve.cpp}
brute_force_cells: 2500
samples:
  - input: |
      8 8
      WWBWBWBW
      WBWBWBWB
      BWBWBWBW
      WBWBWBWB
      BWBWWWBW
      WBWBWBWB
      BWBWBWBW
      WBWBWBBB
    output: |
      3
    note:
      en: The square must be the whole sign. Flip the first disc of the top row, the fifth of the fifth row and the seventh of the bottom row. The top left disc is then black.
      ko: 안내판 전체를 고를 수밖에 없다. 맨 위 행의 첫째, 다섯째 행의 다섯째, 맨 아래 행의 일곱째 원판을 뒤집으면 왼쪽 위가 검은색인 무늬가 된다.
  - input: |
      9 10
      WWWWWWWWWW
      WWWBWBWBWB
      WWBWBWBWBW
      WWWBWBWBWB
      WWBWBBBWBW
      WWWBWBWBWB
      WWBWBWBWBW
      WWWBWBWBWB
      WWBWBWBWBW
    output: |
      1
    note:
      en: Choose rows 2 to 9 and columns 3 to 10, counted from 1. Only the disc in row 5 and column 6 has to be flipped.
      ko: 행과 열을 1부터 셀 때 2행부터 9행까지, 3열부터 10열까지를 고른다. 5행 6열의 원판 하나만 뒤집으면 된다.
tests:
  - {family: checkerboard, size: min, invert: [false, true]}
  - {family: fill, size: min}
  - {family: checkerboard, size: [8x9, 9x8, 11x13], noise: 0.15, invert: [false, true]}
  - {family: random, size: [min, 10x10, 14x9, row, column], density: 0.5}
  - {family: fill, size: max, invert: true}
  - {family: random, size: max, density: 0.5}
  - {family: checkerboard, size: max, noise: 0.2}

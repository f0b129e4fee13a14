format: 1
title: {en: A Silk Scarf, ko: 비단 스카프}
aliases: [programmers-12905]
tags: [dynamic-programming, function]
difficulty: 3
order: 203
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..1000, C: 1..1000}
input:
  - line: R C
  - grid: {name: board, rows: R, cols: C, separator: " ", cells: {"0": stained, "1": clean}}
function:
  convention: programmers
  signature: int solution(int[][] board)
legend:
  stained: {en: a stained cell, ko: 얼룩진 칸}
  clean: {en: a clean cell, ko: 깨끗한 칸}
terrain: {open: clean, blocked: stained}
reference: {file: solve.cpp}
brute_force_cells: 1200
samples:
  - input: "[[1, 1, 0, 1], [1, 1, 1, 1], [0, 1, 1, 1]]"
    output: "4"
    note:
      en: A scarf with sides of 2 can be cut in three places. Every square with sides of 3 has a stain.
      ko: 한 변이 2인 스카프는 세 곳에서 잘라 낼 수 있다. 한 변이 3인 정사각형에는 모두 얼룩이 있다.
  - input: "[[1, 1, 0]]"
    output: "1"
    note:
      en: The cloth has only one row, so the scarf is one cell.
      ko: 비단이 한 행뿐이므로 한 칸짜리 스카프만 만들 수 있다.
  - input: "[[0], [0]]"
    output: "0"
    note:
      en: Both cells are stained.
      ko: 두 칸 모두 얼룩져 있다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {input: "[[0, 0, 0], [1, 0, 0]]"}
  - {input: "[[0, 0, 1], [0, 0, 0]]"}
  - {input: "[[0, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]"}
  - {family: random, size: [5x10, 11x6, 40x30], density: 0.15}
  - {family: diagonal, size: 25x20, spacing: 8, flip: [none, cols]}
  - {family: random, size: [row, column]}
  - {family: fill, size: max}
  - {family: random, size: max, density: [0.0002, 0.1]}

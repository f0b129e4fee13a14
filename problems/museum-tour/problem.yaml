format: 1
title: {en: Museum Tour, ko: 박물관 관람}
aliases: [leetcode-329, leetcode-longest-increasing-path-in-a-matrix]
tags: [dynamic-programming, memoization, dfs, function]
difficulty: 3
order: 235
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..200, C: 1..200}
input:
  - line: R C
  - grid: {name: matrix, rows: R, cols: C, separator: " ", values: 0..2147483647}
function:
  convention: leetcode
  signature: int longestIncreasingPath(int[][] matrix)
legend:
  cells: {en: the age in years of the fossil in that room, ko: 그 전시실에 있는 화석의 나이(년)}
reference: {file: solve.cpp}
samples:
  - input: matrix = [[50, 40, 30, 30], [60, 10, 20, 70]]
    output: "6"
    note:
      en: The longest tour sees the ages 10, 20, 30, 40, 50 and 60. It cannot include both rooms with 30.
      ko: 나이가 10, 20, 30, 40, 50, 60인 화석을 차례로 보는 것이 가장 길다. 나이가 30인 두 화석을 모두 볼 수는 없다.
  - input: matrix = [[0, 2], [2, 1]]
    output: "2"
    note:
      en: The rooms with 0 and 1 touch only at a corner, so a tour cannot go from one to the other.
      ko: 0과 1인 전시실은 꼭짓점에서만 닿아 있으므로 서로 오갈 수 없다.
tests:
  - {family: exhaustive, max_cells: 2}
  - {family: weights, size: [4x7, 9x5], with: 0..4}
  - {family: weights, size: [3x8, 10x6, column]}
  - {family: slope, path: spiral, size: 6x9, step: 1, invert: [false, true]}
  - {family: slope, size: row}
  # Very many tours, all of them short.
  - {family: slope, path: diagonal, size: 60x70}
  - {family: weights, size: max}
  # One tour visits every room.
  - {family: slope, size: max}

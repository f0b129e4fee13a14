format: 1
title: {en: Shorted Wires, ko: 합선된 센서}
aliases: [leetcode-73, leetcode-set-matrix-zeroes]
tags: [implementation, function]
difficulty: 1
order: 7
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..200, C: 1..200}
input:
  - line: R C
  - grid: {name: matrix, rows: R, cols: C, separator: " ", values: -2147483648..2147483647}
function:
  convention: leetcode
  signature: void setZeroes(int[][] matrix)
  changes: matrix
legend:
  cells: {en: the sensor's reading, ko: 센서의 측정값}
terrain: {open: 1..9, blocked: 0}
reference: {file: solve.cpp}
brute_force_cells: 1000
samples:
  - input: "[[4, 7, -1, 2], [5, 3, 0, 8], [-6, 9, 1, 3]]"
    output: "[[4, 7, 0, 2], [0, 0, 0, 0], [-6, 9, 0, 3]]"
    note:
      en: One sensor has a short circuit, in the second row and the third column. The new zeros do not clear their own rows and columns.
      ko: 합선된 센서는 둘째 행 셋째 열의 하나뿐이다. 새로 0이 된 칸의 행과 열은 지우지 않는다.
  - input: "[[8, 0, 5], [-1, 6, 2], [0, 4, 7]]"
    output: "[[0, 0, 0], [0, 0, 2], [0, 0, 0]]"
    note:
      en: The two zeros clear the first and third rows, and the first and second columns. Only the 2 is in none of these.
      ko: 두 개의 0 때문에 첫째 행과 셋째 행, 첫째 열과 둘째 열이 지워진다. 어디에도 속하지 않는 2만 남는다.
tests:
  - {input: "1 1\n0\n"}
  - {input: "1 1\n-5\n"}
  # A zero in the first cell, the first row, the first column and the last cell; two zeros in one row, and in one column.
  - {input: "2 3\n0 1 2\n3 4 5\n"}
  - {input: "2 3\n1 2 0\n3 4 5\n"}
  - {input: "3 2\n1 2\n3 4\n0 5\n"}
  - {input: "3 3\n1 2 3\n4 5 6\n7 8 0\n"}
  - {input: "4 4\n1 0 2 0\n3 4 5 6\n7 0 8 9\n1 2 3 4\n"}
  # Values that a solution might use as marks must stay.
  - {input: "3 4\n-1 2147483647 -2147483648 6\n1 -2147483648 2147483647 -1\n5 -1 3 0\n"}
  - {family: random, size: [6x11, 12x7], density: 0.05, terrain: {open: -9..-1}}
  - {family: random, size: [row, column], density: 0.01}
  - {family: fill, size: 4x5}
  - {family: random, size: max, density: 0.003, terrain: {open: -2147483648..2147483647}}
  - {family: random, size: max, density: 0.9}

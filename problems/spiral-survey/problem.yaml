format: 1
title: {en: A Survey of the Ice, ko: 빙판 온도 재기}
aliases: [leetcode-54, leetcode-spiral-matrix]
tags: [implementation, simulation, function]
difficulty: 1
order: 9
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..10, C: 1..10}
input:
  - line: R C
  - grid: {name: matrix, rows: R, cols: C, separator: " ", values: -100..100}
function:
  convention: leetcode
  signature: int[] spiralOrder(int[][] matrix)
legend:
  cells: {en: the temperature in tenths of a degree, ko: 그 칸의 온도(0.1도 단위)}
reference: {file: solve.cpp}
samples:
  - input: "[[-8, -5, -5, 0, 3], [-9, -20, -31, -12, 4], [-7, -6, -2, 1, 6]]"
    output: "[-8, -5, -5, 0, 3, 4, 6, 1, -2, -6, -7, -9, -20, -31, -12]"
    note:
      en: The machine goes round the edge, and arrives at -9. The cell above has been visited, so it turns right and crosses the three inner cells once.
      ko: 정빙기는 가장자리를 한 바퀴 돌아 -9인 칸에 온다. 그 위는 이미 지난 칸이므로 오른쪽으로 돌아 안쪽의 세 칸을 한 번 지나간다.
  - input: "[[2], [0], [-40]]"
    output: "[2, 0, -40]"
    note:
      en: With only one column, the machine turns at once and goes down. It does not come back up.
      ko: 열이 하나뿐이므로 출발하자마자 방향을 바꾸어 아래로 간다. 다시 올라오지는 않는다.
tests:
  - {family: weights, size: [min, 1x2, 2x2, 3x3, 4x2, 2x5, 5x3, 4x7, 7x6, 9x9, row, column, max]}
  # Values that a solution might use as marks for visited cells.
  - {family: weights, size: 5x6, with: -1..1}
  - {input: "3 3\n100 -100 100\n-100 100 -100\n0 100 -100\n"}

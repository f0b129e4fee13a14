format: 1
title: {en: Two Counts of Birds, ko: 습지의 새 세기}
aliases: [programmers-12950]
tags: [implementation, function]
difficulty: 1
order: 3
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..500, C: 1..500}
input:
  - line: R C
  - grid: {name: arr1, rows: R, cols: C, separator: " ", values: 0..9999}
  - grid: {name: arr2, rows: R, cols: C, separator: " ", values: 0..9999}
function:
  convention: programmers
  signature: int[][] solution(int[][] arr1, int[][] arr2)
legend:
  arr1: {en: the table of ducks, ko: 오리의 수를 적은 표}
  arr2: {en: the table of geese, ko: 기러기의 수를 적은 표}
reference: {file: solve.cpp}
samples:
  - input: "[[7, 0, 12], [30, 5, 0]], [[1, 9, 12], [0, 46, 0]]"
    output: "[[8, 9, 24], [30, 51, 0]]"
    note:
      en: The top left plot has 7 ducks and 1 goose, which makes 8 birds. The bottom right plot has none.
      ko: 왼쪽 위 구역에는 오리 7마리와 기러기 1마리가 있으므로 새가 모두 8마리이다. 오른쪽 아래 구역에는 새가 없다.
  - input: "[[9999], [0], [25]], [[9999], [8], [75]]"
    output: "[[19998], [8], [100]]"
    note:
      en: The wetland has three rows and one column, so the result has three rows of one number each.
      ko: 습지가 3행 1열이므로 결과도 수가 하나씩 든 행 세 개이다.
tests:
  - {family: weights, size: [min, 1x3, 2x2, 4x3, 5x8, row, column, 37x61, max]}
  - {family: fill, size: 3x4, grids: {arr2: {family: fill}}}

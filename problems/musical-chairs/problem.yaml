format: 1
title: {en: Musical Chairs, ko: 자리 옮기기 놀이}
aliases: [programmers-77485]
tags: [simulation, rotation, function]
difficulty: 2
order: 122
limits: {time: 2s, memory: 256MiB}
vars: {rows: 2..100, columns: 2..100, Q: 1..10000}
input:
  - line: rows columns Q
  - board: {rows: rows, cols: columns}
  - list:
      name: queries
      count: Q
      each: r1 c1 r2 c2
      fields: {r1: 1..rows-1, c1: 1..columns-1, r2: r1+1..rows, c2: c1+1..columns}
      at: {row: r1..r2, col: c1..c2, base: 1}
function:
  convention: programmers
  signature: int[] solution(int rows, int columns, int[][] queries)
legend:
  queries: {en: the rounds, ko: 라운드}
reference: {file: solve.cpp}
brute_force_cells: 1000
samples:
  - input: 3, 4, [[1, 1, 3, 3], [2, 2, 3, 4], [1, 3, 2, 4]]
    output: "[1, 3, 2]"
    note:
      en: >-
        After the first round the rows are `5 1 2 4`, `9 6 3 8` and `10 11 7 12`. The second round moves 6, 3, 8, 12, 7 and 11, and leaves
        `5 1 2 4`, `9 11 6 3` and `10 7 12 8`. The third moves 2, 4, 3 and 6.
      ko: >-
        첫 라운드가 끝나면 각 행은 `5 1 2 4`, `9 6 3 8`, `10 11 7 12`이다. 둘째 라운드에는 6, 3, 8, 12, 7, 11이 움직여
        `5 1 2 4`, `9 11 6 3`, `10 7 12 8`이 된다. 셋째 라운드에는 2, 4, 3, 6이 움직인다.
  - input: 4, 4, [[1, 1, 2, 2], [1, 1, 2, 2], [1, 1, 3, 3]]
    output: "[1, 1, 2]"
    note:
      en: Two rounds take child 1 to row 2, column 2. That chair is inside the third rectangle and not on its edge, so child 1 does not move in that round.
      ko: 두 라운드가 지나면 1번은 2행 2열에 앉아 있다. 이 자리는 셋째 직사각형의 테두리가 아니라 안쪽이므로 1번은 그 라운드에 움직이지 않는다.
tests:
  - {size: min, lists: {queries: {length: [min, 6]}}}
  - {size: [2x7, 7x2, 4x6, 6x4], lists: {queries: {length: 25}}}
  - {size: 15x11, lists: {queries: {length: 200, style: [random, narrow]}}}
  # The least number that moves is the greatest possible.
  - {input: "100 100 1\n99 99 100 100\n"}
  - {size: max, lists: {queries: {length: max, style: [random, wide]}}}

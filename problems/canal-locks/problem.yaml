format: 1
title: {en: Canal Locks, ko: 운하의 갑문}
aliases: [14890]
tags: [implementation]
difficulty: 3
order: 215
show_tests: true
limits: {time: 2s, memory: 512MiB}
vars: {N: 2..100, L: 1..N}
input:
  - line: N L
  - grid: {rows: N, cols: N, separator: " ", values: 1..10}
legend:
  L: {en: the length of a lock in cells, ko: 갑문 하나가 차지하는 칸의 수}
  cells: {en: the height of that cell, ko: 그 칸의 높이}
reference: {file: solve.cpp}
brute_force_cells: 10000
samples:
  - input: |
      5 2
      4 4 5 5 5
      5 4 4 4 5
      4 4 5 4 4
      4 4 5 5 4
      4 4 7 7 7
    output: |
      3
    note:
      en: >-
        Rows and columns are counted from 1. Row 1 needs one lock, row 3 needs two, and column 2 needs none. In row 2, the two locks would share the middle cell. In row 4,
        the second lock would leave the plain. Row 5 has a step of 3. Columns 1, 3, 4 and 5 do not work either.
      ko: >-
        행과 열은 1부터 센다. 1행은 갑문 하나, 3행은 갑문 두 개로 운하를 낼 수 있고 2열은 갑문이 필요 없다. 2행은 두 갑문이 가운데 칸에서 겹치고, 4행은 두 번째
        갑문이 평야를 벗어나며, 5행은 높이가 3만큼 차이 나는 곳이 있다. 1열, 3열, 4열, 5열에도 운하를 낼 수 없다.
  - input: |
      3 1
      2 1 2
      3 2 1
      2 2 1
    output: |
      5
    note:
      en: Only the top row fails, because both of its locks need the middle cell. The plans are separate, so the second row and the third column may both put a lock on the cell where they cross.
      ko: 맨 위 행만 두 갑문이 모두 가운데 칸을 써야 해서 불가능하다. 계획은 서로 별개이므로 둘째 행과 셋째 열은 둘이 만나는 칸에 각각 갑문을 놓아도 된다.
tests:
  - {input: "2 1\n1 10\n10 9\n"}
  - {input: "2 2\n1 1\n2 1\n"}
  - {family: weights, size: [4, 6], with: 1..2, vars: {L: [1, 2]}}
  # The arguments are N, L, and whether the rows or the columns are nearly possible.
  - {generator: gen.cpp, arguments: ["7 2 rows", "8 3 cols", "12 1 rows", "15 2 cols", "20 3 rows", "24 5 cols", "30 14 rows"]}
  - {family: fill, size: max, invert: true, vars: {L: 100}}
  - {generator: gen.cpp, arguments: ["100 1 cols", "100 7 rows", "100 33 cols"]}

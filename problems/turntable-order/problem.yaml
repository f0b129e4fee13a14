format: 1
title: {en: The Order of the Turntables, ko: 회전판 돌리는 순서}
aliases: [17406]
tags: [simulation, rotation, brute-force, backtracking]
difficulty: 3
order: 249
show_tests: true
limits: {time: 1s, memory: 512MiB}
vars: {N: 3..50, M: 3..50, K: 1..6}
input:
  - line: N M K
  - grid: {rows: N, cols: M, separator: " ", values: 1..100}
  - list:
      name: turns
      count: K
      each: r c s
      fields: {s: "1..(min(N,M)-1)/2", r: s+1..N-s, c: s+1..M-s}
      at: {row: r-s..r+s, col: c-s..c+s, base: 1}
legend:
  K: {en: the number of turns, ko: 회전의 수}
  cells: {en: the weight of the box in that cell, ko: 그 칸에 놓인 상자의 무게}
  turns: {en: the turns, ko: 회전}
  r: {en: the row of the centre, ko: 중심의 행}
  c: {en: the column of the centre, ko: 중심의 열}
  s: {en: the number of rings, ko: 고리의 수}
reference: {file: solve.cpp}
samples:
  - input: |
      3 4 2
      9 1 9 9
      9 9 9 9
      2 9 9 3
      2 2 1
      2 3 1
    output: |
      21
    note:
      en: >-
        In the given order, the rows become `9 9 9 1`, `2 9 9 9` and `9 9 3 9`, and the lightest weighs 28. In the other order, they
        become `9 9 9 9`, `2 9 1 9` and `9 3 9 9`, and the lightest weighs 21.
      ko: >-
        주어진 순서대로 돌리면 각 행은 `9 9 9 1`, `2 9 9 9`, `9 9 3 9`가 되어 가장 가벼운 행의 무게가 28이다. 반대 순서로 돌리면
        `9 9 9 9`, `2 9 1 9`, `9 3 9 9`가 되어 21이다.
  - input: |
      3 3 1
      1 1 1
      8 5 6
      7 7 7
      2 2 1
    output: |
      10
    note:
      en: The top row weighs only 3 at the start, but the turn must be made. The rows then are `8 1 1`, `7 5 1` and `7 7 6`.
      ko: 처음에는 맨 위 행의 무게가 3이지만 회전을 건너뛸 수는 없다. 돌리고 나면 각 행은 `8 1 1`, `7 5 1`, `7 7 6`이다.
tests:
  - {size: min, lists: {turns: {length: [min, max]}}}
  - {size: [4x6, 6x4, 7x7], lists: {turns: {length: [3, 5]}}}
  - {size: [7x8, 9x7], lists: {turns: {length: 4, fields: {s: 2..3}}}}
  - {size: [row, column], lists: {turns: {length: max}}}
  - {family: fill, size: max, invert: true, lists: {turns: {length: min, fields: {s: 24}}}}
  - {size: max, lists: {turns: {length: max}}}
  - {size: max, lists: {turns: {length: max, fields: {s: 22..24}}}}

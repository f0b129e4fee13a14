format: 1
title: {en: Drain Camera, ko: 배수로 점검 로봇}
aliases: [cses-1193]
tags: [bfs, shortest-path]
difficulty: 2
order: 162
show_tests: true
limits: {time: 1s, memory: 512MiB}
vars: {N: 1..1000, M: 1..1000}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: "", cells: {".": free, "#": wall, A: start, B: goal}, markers: {start: 1, goal: 1}}
legend:
  free: {en: a drain, ko: 배수로}
  wall: {en: concrete, ko: 콘크리트}
  start: {en: the drain where the robot starts, ko: 로봇이 처음 있는 배수로}
  goal: {en: the drain with the leak, ko: 물이 새는 배수로}
reference: {file: solve.cpp}
checker: {file: check.cpp, protocol: kattis}
brute_force_cells: 700
samples:
  - input: |
      3 5
      ...#.
      A#..B
      .#.#.
    output: |
      YES
      6
      URRDRR
    note:
      en: The robot goes round the concrete at (1, 1) by the top row, and returns to the middle row to avoid the concrete at (0, 3). Positions are (row, column), counted from 0.
      ko: (1, 1)의 콘크리트를 피해 맨 위 행으로 올라갔다가, (0, 3)의 콘크리트를 피해 가운데 행으로 내려온다. 위치는 0부터 센 (행, 열)이다.
  - input: |
      2 2
      B.
      .A
    output: |
      YES
      2
      UL
    note:
      en: "`LU` is just as short, and is accepted too."
      ko: "`LU`도 길이가 같으므로 정답이다."
  - input: |
      2 3
      A.#
      .#B
    output: |
      NO
    note:
      en: The robot cannot move diagonally, so the concrete cuts off the leak.
      ko: 대각선으로는 움직일 수 없으므로 물이 새는 곳에 갈 수 없다.
tests:
  - {input: "1 2\nBA\n"}
  - {input: "2 1\nA\nB\n"}
  - {family: random, size: [5x8, 8x5], density: 0.25, count: 2}
  - {family: edges, size: 5x8, density: 0, ends: {first: start, last: goal}}
  - {family: maze, size: 21x31, loops: 0.15, ends: {first: start, last: goal}, flip: [none, both]}
  - {family: fill, size: [row, column]}
  - {family: fill, size: max, ends: {first: goal, last: start}}
  - {family: staircase, size: max, ends: {first: start, last: goal}}
  - {family: pocket, size: max, density: 0.1, ends: {first: start, last: goal}}

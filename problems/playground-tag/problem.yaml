format: 1
title: {en: A Game of Tag, ko: 술래잡기}
aliases: [cses-1194]
tags: [bfs, multi-source, shortest-path]
difficulty: 3
order: 224
show_tests: true
limits: {time: 1s, memory: 512MiB}
vars: {R: 1..1000, C: 1..1000}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall, A: start, M: chaser}, markers: {start: 1}}
legend:
  free: {en: open ground, ko: 빈 땅}
  wall: {en: a hedge, ko: 덤불}
  start: {en: the ground where Ara starts, ko: 아라가 처음 있는 땅}
  chaser: {en: the ground where a chaser starts, ko: 술래가 처음 있는 땅}
reference: {file: solve.cpp}
checker: {file: check.cpp, protocol: kattis}
brute_force_cells: 800
samples:
  - input: |
      4 6
      #.M###
      #A...#
      ####.#
      ####.#
    output: |
      NO
    note:
      en: The chaser can be at (0, 1) or at (1, 2) after one turn, so Ara has no safe first move. Positions are (row, column), counted from 0.
      ko: 술래는 한 차례 만에 (0, 1)에도 (1, 2)에도 갈 수 있으므로, 아라는 첫 차례부터 안전하게 갈 곳이 없다. 위치는 0부터 센 (행, 열)이다.
  - input: |
      4 6
      M.####
      #.A..#
      ####.#
      ####..
    output: |
      YES
      4
      RRDD
    note:
      en: The chaser guards the way out at the top, but cannot catch up with Ara on the way to the bottom. The longer route `RRDDR` is accepted too.
      ko: 위쪽 출구는 술래가 먼저 막을 수 있지만, 아래쪽으로 달아나는 아라를 따라잡을 수는 없다. 더 긴 경로인 `RRDDR`도 정답이다.
  - input: |
      2 3
      MAM
      .M.
    output: |
      YES
      0
    note:
      en: Ara starts on the edge, so she has already won.
      ko: 아라는 처음부터 가장자리에 있으므로 움직이지 않고 이긴다.
tests:
  - {input: "1 1\nA\n"}
  - {input: "3 3\n.#.\n#A#\n.#.\n"}
  # One way out on each side. In the first, the chaser is shut in; in the others, it is one cell behind.
  - {input: "3 4\n#.#M\n#A.#\n####\n"}
  - {input: "3 5\n#####\n..AM#\n#####\n"}
  - {input: "3 5\n#####\n#MA..\n#####\n"}
  - {input: "5 3\n###\n#M#\n#A#\n#.#\n#.#\n"}
  - {family: random, size: [7x10, 10x7], density: 0.3, scatter: {chaser: 2..4}, count: 2}
  - {family: maze, size: 25x29, loops: 0.2, scatter: {chaser: 3}, count: 2}
  - {family: fill, size: [row, column], scatter: {chaser: 10}}
  - {family: fill, size: max, scatter: {chaser: 200000}}
  - {family: spiral, size: max, ends: {first: chaser, last: start}}
  - {family: spiral, size: max, ends: {last: start}}
  - {family: random, size: max, density: 0.2, scatter: {chaser: 2}}

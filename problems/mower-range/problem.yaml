format: 1
title: {en: The Mower's Range, ko: 잔디깎이의 주행 거리}
aliases: [2589]
tags: [bfs, shortest-path, brute-force]
difficulty: 2
order: 165
show_tests: true
# A search from each of 2,500 cells takes ordinary Python about its usual allowance.
limits: {time: 1s, memory: 512MiB, languages: {python: {time: 11s}}}
vars: {R: 1..50, C: 1..50}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: "", cells: {L: free, W: wall}}
require:
  - that: count(free) >= 2
    says: {en: There are at least two cells of lawn., ko: 잔디 칸은 두 개 이상이다.}
legend:
  free: {en: lawn, ko: 잔디}
  wall: {en: a wall, ko: 담장}
reference: {file: solve.cpp}
brute_force_cells: 150
samples:
  - input: |
      3 6
      LLLWLL
      LWLWLL
      LWLWLL
    output: |
      6
    note:
      en: The two lower ends of the lawn on the left are 6 moves apart. On the lawn on the right, no trip takes more than 3 moves. There are no trips between the two lawns.
      ko: 왼쪽 잔디밭의 아래쪽 두 끝 사이는 6번 움직여야 한다. 오른쪽 잔디밭에서는 어느 두 칸 사이든 3번이면 된다. 두 잔디밭 사이는 오갈 수 없다.
  - input: |
      3 4
      LLLL
      LWWL
      LLLL
    output: |
      5
    note:
      en: The lawn is a ring of 10 cells. The mower always takes the shorter way round, so no trip takes more than 5 moves.
      ko: 잔디밭은 10칸짜리 고리 모양이다. 잔디깎이는 항상 더 짧은 쪽으로 돌기 때문에 많아야 5번 움직인다.
tests:
  - {input: "1 2\nLL\n"}
  - {input: "2 1\nL\nL\n"}
  # No trip is possible.
  - {input: "2 3\nLWL\nWLW\n"}
  - {input: "3 4\nLWLW\nWLWL\nLWWL\n"}
  - {family: random, size: [5x7, 8x6], density: [0.2, 0.4]}
  - {family: rings, size: 9x11, gaps: 1}
  - {family: maze, size: 11x13, loops: 0.3}
  - {family: fill, size: [row, column]}
  - {family: spiral, size: max}
  - {family: random, size: max, density: 0.42}
  - {family: fill, size: max}

format: 1
title: {en: Relay Towers, ko: 중계탑}
aliases: [1890]
tags: [dynamic-programming]
difficulty: 2
order: 162
show_tests: true
limits: {time: 1s, memory: 128MiB}
vars: {N: 4..100}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", values: 0..9}
points:
  goal: {row: N-1, col: N-1, cell: 0}
legend:
  cells: {en: the tower's range, ko: 그 탑의 송신 거리}
  goal: {en: the last tower, ko: 마지막 탑}
reference: {file: solve.cpp}
# The reference fails if the answer is greater than the statement allows.
promise: {file: solve.cpp}
brute_force_cells: 400
samples:
  - input: |
      4
      1 2 1 1
      2 0 3 2
      1 1 1 1
      3 2 1 0
    output: |
      5
    note:
      en: >-
        With R for right and D for down, the routes are RRDD, RDRRD, RDRDR, RDDR and DDR. After DR, the message is at a tower with
        range 3, from which both directions leave the grid.
      ko: >-
        오른쪽을 R, 아래를 D로 적으면 경로는 RRDD, RDRRD, RDRDR, RDDR, DDR이다. DR로 가면 송신 거리가 3인 탑에 닿는데, 여기서는 어느
        방향으로 보내도 격자를 벗어난다.
  - input: |
      4
      2 1 0 1
      1 1 1 1
      5 1 1 1
      1 1 1 0
    output: |
      0
    note:
      en: The first tower reaches one that cannot send, and one whose range of 5 is too long. It cannot send to the nearer towers.
      ko: 첫 탑에서 닿는 두 탑 중 하나는 송신하지 못하고, 다른 하나는 송신 거리 5가 너무 길다. 더 가까운 탑으로는 보낼 수 없다.
tests:
  - {family: fill, size: min}
  - {input: "4\n3 0 0 3\n0 0 0 0\n0 0 0 0\n3 0 0 0\n"}
  - {family: weights, size: [5, 8, 13], with: 0..3, want: answer > 1}
  - {family: fill, size: 10, with: 9}
  - {family: weights, size: 20, want: answer > 2}
  - {family: weights, size: max, want: answer > 0}
  - {family: weights, size: max, with: 1..6, want: answer > 10000000000000000}
  # More than 2^62 routes.
  - {family: fill, size: 34, with: 1}
  # Far more routes than that, none of which reaches the last tower.
  - {family: barriers, size: max, terrain: {open: 1, blocked: 0}}

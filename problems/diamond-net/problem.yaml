format: 1
title: {en: The Diamond Net, ko: 마름모 그물}
aliases: [swea-2805, swea-av7glxqkawydfaxb]
tags: [implementation, multi-case]
difficulty: 1
order: 8
show_tests: true
limits: {time: 1s, memory: 256MiB}
cases: {count: 1..50}
vars: {N: 1..49}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: "", values: 0..5}
require:
  - that: N % 2 == 1
    says: {en: N is odd., ko: N은 홀수이다.}
legend:
  cells: {en: the number of fish in that cell, ko: 그 칸에 있는 물고기의 수}
reference: {file: solve.cpp}
brute_force_cells: 5000
samples:
  - input: |
      2
      3
      515
      204
      535
      1
      4
    output: |
      #1 10
      #2 4
    note:
      en: In the first pond, the net covers all but the four corners, and catches 1 + 2 + 0 + 4 + 3 fish. In the second, it covers the only cell.
      ko: 첫 번째 연못에서는 그물이 네 모퉁이를 뺀 칸을 덮어 1 + 2 + 0 + 4 + 3마리를 잡는다. 두 번째 연못에서는 하나뿐인 칸을 덮는다.
  - input: |
      1
      5
      00230
      41015
      10302
      02220
      33103
    output: |
      #1 17
    note:
      en: From the top row to the bottom row, the net catches 2, 2, 6, 6 and 1 fish.
      ko: 맨 위 행부터 차례로 2, 2, 6, 6, 1마리를 잡는다.
tests:
  - {family: weights, size: [1, 3, 5, 7], cases: 10}
  - {family: fill, size: 9, cases: 1}
  - {family: weights, size: 1..15, cases: 20}
  - {family: fill, size: max, invert: true}
  - {family: weights, size: [any, max], cases: max}

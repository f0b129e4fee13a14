format: 1
title: {en: Two Flower Pots, ko: 화분 맞바꾸기}
aliases: [3085]
tags: [brute-force, implementation]
difficulty: 2
order: 85
show_tests: true
# Scanning the whole display after each swap is an accepted method, and takes ordinary Python about its usual allowance.
limits: {time: 1s, memory: 128MiB, languages: {python: {time: 8s}}}
vars: {N: 3..50}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: "", cells: {C: crocus, P: pansy, Z: zinnia, Y: yarrow}}
require:
  - that: max(count(crocus), count(pansy), count(zinnia), count(yarrow)) < N*N
    says: {en: There are at least two kinds of flower., ko: 꽃은 적어도 두 종류가 있다.}
legend:
  crocus: {en: a crocus, ko: 크로커스}
  pansy: {en: a pansy, ko: 팬지}
  zinnia: {en: a zinnia, ko: 백일홍}
  yarrow: {en: a yarrow, ko: 톱풀}
terrain: {open: crocus, blocked: pansy zinnia yarrow}
reference: {file: solve.cpp}
brute_force_cells: 400
samples:
  - input: |
      4
      ZYCP
      PPYP
      CZPY
      YCZC
    output: |
      4
    note:
      en: Swap the third pot of the second row with the pot below it. The second row is then `PPPP`.
      ko: 둘째 행의 셋째 화분을 바로 아래 화분과 맞바꾸면 둘째 행이 `PPPP`가 된다.
  - input: |
      3
      CPZ
      ZYC
      CPZ
    output: |
      2
    note:
      en: Swapping the top two pots of the first column puts two crocuses next to each other. No single swap makes a line of three.
      ko: 첫째 열의 위쪽 두 화분을 맞바꾸면 크로커스 두 개가 이어진다. 한 번 맞바꿔서 세 개를 잇는 방법은 없다.
tests:
  # The only best swap is in the last row, the last column, the first row and the first column.
  - {input: "3\nCPZ\nYCZ\nPZY\n"}
  - {input: "3\nCYP\nPCZ\nZZY\n"}
  - {input: "3\nYZP\nZCY\nZPC\n"}
  - {input: "3\nYZZ\nZCP\nPYC\n"}
  # The longest line is already there, and every swap that touches it shortens it.
  - {input: "4\nYYYY\nCPZC\nZCPZ\nPZCP\n"}
  - {input: "4\nCZPY\nPCZY\nZPCY\nCZPY\n"}
  - {input: "3\nZZZ\nZPZ\nZZZ\n"}
  - {family: checkerboard, size: 5, terrain: {blocked: pansy}}
  - {family: random, size: [4, 6, 9, 14], density: [0.4, 0.75]}
  - {family: fill, size: 20, scatter: {yarrow: 1}}
  - {family: random, size: max, density: [0.2, 0.75]}

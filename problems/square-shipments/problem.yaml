format: 1
title: {en: Square Shipments, ko: 네 상자씩 출고}
aliases: [programmers-17679]
tags: [simulation, gravity, function]
difficulty: 2
order: 168
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {m: 2..30, n: 2..30}
input:
  - line: m n
  - grid: {name: board, rows: m, cols: n, separator: "", cells: A..Z}
function:
  convention: programmers
  signature: int solution(int m, int n, string[] board)
legend:
  cells: {en: the crate's destination, ko: 그 상자의 배송지}
terrain: {open: A, blocked: B}
reference: {file: solve.cpp}
brute_force_cells: 900
samples:
  - input: |
      4 4
      KKCD
      SSSD
      SSSC
      KKDC
    output: "10"
    note:
      en: The six crates `S` form two overlapping squares, and leave together. The upper two crates `K` then fall onto the lower two, and those four leave in the second round.
      ko: "`S` 상자 여섯 개는 서로 겹치는 정사각형 두 개를 이루므로 함께 출고된다. 이어서 위의 `K` 상자 두 개가 아래의 두 개 위로 떨어지고, 이 네 개가 두 번째로 출고된다."
  - input: |
      2 4
      ZZZZ
      ZAZA
    output: "0"
    note:
      en: Six crates `Z` are connected, but no four of them form a square.
      ko: "`Z` 상자 여섯 개가 이어져 있지만 정사각형을 이루는 네 개는 없다."
tests:
  - {family: fill, size: min}
  # A crate falls by four rows to complete a square.
  - {input: "6 3\nXXY\nAAY\nAAZ\nBBY\nBBZ\nXXZ\n"}
  - {family: random, size: [5x8, 9x5], density: 0.4, count: 2, best_of: 5}
  - {family: weights, size: 12x10, with: X..Z, best_of: 10}
  - {family: random, size: [row, column], density: 0.3}
  - {family: [fill, weights], size: max}
  - {family: random, size: max, density: 0.5}
  - {family: weights, size: max, with: A..C, best_of: 10}

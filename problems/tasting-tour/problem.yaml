format: 1
title: {en: A Tasting Tour, ko: 야시장 시식}
aliases: [1987]
tags: [backtracking, dfs, bitmask]
difficulty: 3
order: 212
show_tests: true
limits: {time: 2s, memory: 256MiB}
vars: {R: 1..20, C: 1..20}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: "", cells: A..Z}
legend:
  cells: {en: the dish that the stall sells, ko: 그 가게에서 파는 음식}
terrain: {open: A, blocked: B}
reference: {file: solve.cpp}
samples:
  - input: |
      3 4
      KMKT
      PMRS
      PKMK
    output: |
      6
    note:
      en: Go down, right, right, right and up, to taste K, P, M, R, S and T. If Mina goes right first, she cannot move again.
      ko: 아래, 오른쪽, 오른쪽, 오른쪽, 위 순서로 가면 K, P, M, R, S, T를 맛본다. 처음에 오른쪽으로 가면 더 움직일 수 없다.
  - input: |
      2 2
      ZZ
      ZB
    output: |
      1
    note:
      en: Both neighbours of the first stall sell Z again, and she cannot move diagonally.
      ko: 첫 가게의 두 이웃이 모두 이미 맛본 Z를 팔고, 대각선으로는 움직일 수 없다.
tests:
  - {input: "1 1\nQ\n"}
  - {input: "1 20\nZYXWVUTSRQPONMLKJIHG\n"}
  - {input: "1 5\nABACD\n"}
  # The only long walk needs all four directions.
  - {input: "5 5\nABCDE\nAAAAF\nOPQAG\nNAAAH\nMLKJI\n"}
  - {family: weights, size: [3x4, 5x3], with: A..H, want: answer > 4}
  - {family: weights, size: [4x7, 7x5], with: A..N, want: answer > 8}
  - {family: weights, size: column, want: answer > 5}
  - {family: fill, size: max}
  - {family: slope, size: max, path: serpentine, thickness: 1, step: 1}
  - {family: weights, size: max, count: 2, want: answer > 18}
  # Every move down or right is to a new letter for 21 moves, so there are about four million walks.
  # All 26 letters would give some sixty million, which is too many for backtracking in Python.
  - {family: slope, size: max, path: diagonal, step: 1, with: A..V}

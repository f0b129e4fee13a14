format: 1
title: {en: Pickers at the Belt, ko: 컨베이어의 돌 고르기}
aliases: [17135]
tags: [simulation, brute-force]
difficulty: 3
order: 258
show_tests: true
limits: {time: 1s, memory: 512MiB}
vars: {N: 3..15, M: 3..15, D: 1..10}
input:
  - line: N M D
  - grid: {rows: N, cols: M, separator: " ", cells: {"0": empty, "1": stone}}
legend:
  D: {en: the reach of an arm, ko: 로봇 팔이 닿는 거리}
  empty: {en: a cell with no stone, ko: 돌이 없는 칸}
  stone: {en: a stone, ko: 돌}
terrain: {open: stone, blocked: empty}
reference: {file: solve.cpp}
samples:
  - input: |
      3 4 1
      1 0 0 1
      0 1 0 1
      1 1 1 0
    output: |
      6
    note:
      en: With a reach of 1, an arm takes exactly the stones of its own column. The first, second and fourth columns have 2 each.
      ko: 닿는 거리가 1이면 로봇 팔은 자기 열의 돌만 모두 집는다. 첫째, 둘째, 넷째 열에 돌이 2개씩 있다.
  - input: |
      3 4 3
      0 0 0 0
      1 1 1 1
      0 0 0 0
    output: |
      4
    note:
      en: >-
        Put the arms at the first three columns. In the first step, each takes the stone in its own column, at a distance of 2. In the second step, the second and the third arm both choose
        the last stone, which counts once.
      ko: >-
        왼쪽 세 열에 로봇 팔을 놓는다. 첫 단계에서는 저마다 거리가 2인 자기 열의 돌을 집는다. 다음 단계에서는 둘째와 셋째 팔이 모두 마지막 돌을 고르는데,
        이 돌은 한 번만 센다.
tests:
  - {family: fill, size: min, invert: [false, true], vars: {D: 1}}
  - {family: random, size: [4x7, 7x6], density: 0.5, vars: {D: [2, 3, 5]}}
  - {family: random, size: 8x11, density: 0.7, vars: {D: [2, 4]}}
  - {family: random, size: [row, column], density: 0.6, vars: {D: 6}}
  - {family: fill, size: max, vars: {D: 10}}
  - {family: random, size: max, density: 0.8, vars: {D: [3, 10]}}
  # With few stones, most searches go as far as an arm can reach.
  - {family: random, size: max, density: 0.99, vars: {D: 10}, want: answer > 0}

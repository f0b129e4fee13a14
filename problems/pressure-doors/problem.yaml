format: 1
title: {en: Pressure Doors, ko: 기압 차로 열리는 문}
aliases: [1520]
tags: [dynamic-programming, memoization, dfs]
difficulty: 3
order: 236
show_tests: true
limits: {time: 2s, memory: 128MiB}
vars: {M: 1..500, N: 1..500}
input:
  - line: M N
  - grid: {rows: M, cols: N, separator: " ", values: 1..10000}
legend:
  cells: {en: the air pressure in that room, ko: 그 방의 기압}
reference: {file: solve.cpp}
# The reference fails if the answer is greater than the statement allows.
promise: {file: solve.cpp}
brute_force_cells: 150
samples:
  - input: |
      3 3
      90 80 70
      50 60 65
      40 30 10
    output: |
      6
    note:
      en: >-
        One route goes straight from the 65 to the 10. Two go from the 60 to the 30, and three go through the 50 and the 40. The longest
        is 90, 80, 70, 65, 60, 50, 40, 30, 10, which moves left twice.
      ko: >-
        65에서 곧바로 10으로 가는 경로가 하나, 60에서 30으로 가는 경로가 둘, 50과 40을 지나는 경로가 셋이다. 가장 긴 경로는
        90, 80, 70, 65, 60, 50, 40, 30, 10으로, 왼쪽으로 두 번 움직인다.
  - input: |
      2 2
      5 5
      7 1
    output: |
      0
    note:
      en: One neighbour of the first room has the same pressure, and the other has more, so neither door opens.
      ko: 출발하는 방의 이웃 중 하나는 기압이 같고 하나는 더 높으므로 어느 문도 열리지 않는다.
tests:
  - {input: "1 1\n1\n"}
  - {input: "1 4\n10000 9 8 1\n"}
  - {input: "4 1\n9\n7\n7\n2\n"}
  - {input: "3 4\n20 13 12 11\n19 14 14 10\n18 16 3 1\n"}
  - {family: slope, path: serpentine, size: 5x5, invert: true, transpose: [false, true]}
  # The only route turns back.
  - {family: slope, path: serpentine, thickness: 1, size: [5x3, 5x5], invert: true, transpose: [false, true]}
  - {family: slope, path: diagonal, size: [6x9, 10x7], invert: true, noise: 0.15, want: answer > 5}
  # 601,080,390 routes.
  - {family: slope, path: diagonal, size: 17x17, invert: true}
  # One route of nearly 10,000 rooms.
  - {family: slope, path: serpentine, thickness: 1, size: 137x143, invert: true}
  - {generator: dead_ends.py, arguments: [open, closed]}

format: 1
title: {en: The Tortoise and the Lettuce, ko: 상추밭의 거북}
aliases: [14503]
tags: [simulation, implementation]
difficulty: 2
order: 172
show_tests: true
limits: {time: 2s, memory: 512MiB}
vars: {N: 3..50, M: 3..50, d: 0..3}
input:
  - line: N M
  - line: r c d
  - grid: {rows: N, cols: M, separator: " ", cells: {"0": free, "1": wall}, border: wall}
points:
  start: {row: r, col: c, cell: free, heading: {d: [up, right, down, left]}}
legend:
  free: {en: soil with a lettuce, ko: 상추가 한 포기 있는 흙}
  wall: {en: a stone, ko: 돌}
  start: {en: the tortoise's first cell, ko: 거북이 출발하는 칸}
  d: {en: the direction that the tortoise faces at first, ko: 거북이 처음에 바라보는 방향}
reference: {file: solve.cpp}
brute_force_cells: 2500
samples:
  - input: |
      4 5
      1 2 0
      1 1 1 1 1
      1 0 0 0 1
      1 1 0 0 1
      1 1 1 1 1
    output: |
      5
    note:
      en: >-
        The tortoise eats at (1, 2), turns to face left and eats at (1, 1). No lettuce is beside it there, so it backs into (1, 2).
        It then eats at (2, 2), (2, 3) and (1, 3), with one turn before each. Finally it backs into (2, 3), and stops with a stone behind it.
      ko: >-
        거북은 (1, 2)의 상추를 먹고 왼쪽을 향한 뒤 (1, 1)의 상추를 먹는다. 그 주변에는 상추가 없으므로 (1, 2)로 물러난다. 이어서
        한 번씩 돌면서 (2, 2), (2, 3), (1, 3)의 상추를 먹는다. 마지막으로 (2, 3)까지 물러난 뒤 뒤쪽이 돌이어서 멈춘다.
  - input: |
      4 5
      1 2 3
      1 1 1 1 1
      1 0 0 0 1
      1 0 1 0 1
      1 1 1 1 1
    output: |
      3
    note:
      en: >-
        There is a lettuce straight ahead, but the tortoise turns first. After two turns it faces right, and eats at (1, 3) and then at (2, 3).
        It backs into (1, 3) and stops, so the two lettuces in column 1 are left.
      ko: >-
        바로 앞에 상추가 있어도 거북은 먼저 돈다. 두 번 돌아 오른쪽을 향한 뒤 (1, 3)과 (2, 3)의 상추를 차례로 먹는다. 그리고 (1, 3)으로
        물러나 멈추므로 1열의 상추 두 포기는 남는다.
tests:
  - {family: fill, size: min, vars: {d: 0}}
  - {family: random, size: 7x9, density: 0.15, vars: {d: [0, 1, 2, 3]}, best_of: 4}
  - {family: random, size: 12x8, density: 0.1, vars: {d: [1, 3]}, best_of: 4}
  - {family: fill, size: [row, column], points: centre}
  - {family: rooms, size: 20x25, best_of: 4}
  - {family: fill, size: max, points: [centre, ends]}
  - {family: serpentine, size: max}
  - {family: random, size: max, density: 0.04, best_of: 6}

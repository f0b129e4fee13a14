format: 1
title: {en: Etching Copper, ko: 동판 부식}
aliases: [2638]
tags: [simulation, bfs, flood-fill]
difficulty: 3
order: 234
show_tests: true
limits: {time: 1s, memory: 128MiB}
vars: {N: 5..100, M: 5..100}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", cells: {"0": empty, "1": copper}, border: empty}
legend:
  empty: {en: a cell with no copper, ko: 구리가 없는 칸}
  copper: {en: copper, ko: 구리}
terrain: {open: copper, blocked: empty}
reference: {file: solve.cpp}
brute_force_cells: 500
samples:
  - input: |
      5 6
      0 0 0 0 0 0
      0 1 1 1 1 0
      0 1 1 1 1 0
      0 1 1 1 1 0
      0 0 0 0 0 0
    output: |
      3
    note:
      en: Only the four corners have acid on two sides, so they go first. Six more cells go in the second minute, and the two in the middle go in the third.
      ko: 처음에는 네 모퉁이만 두 변이 산에 닿아 있어 먼저 녹는다. 2분째에 여섯 칸이 더 녹고, 3분째에 가운데의 두 칸이 녹는다.
  - input: |
      5 5
      0 0 0 0 0
      0 1 1 1 0
      0 1 0 1 0
      0 1 1 1 0
      0 0 0 0 0
    output: |
      2
    note:
      en: The cell in the middle has no acid, so only the four corners go in the first minute. The other four cells then have acid on three sides, and go in the second.
      ko: 가운데 칸에는 산이 없으므로 첫 1분 동안에는 네 모퉁이만 녹는다. 남은 네 칸은 세 변이 산에 닿게 되어 2분째에 녹는다.
tests:
  - {input: "5 5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 1 0\n0 0 0 0 0\n"}
  - {family: fill, size: min, invert: true}
  - {family: fill, size: [6x9, row, column]}
  - {family: random, size: [11x15, 16x12], density: 0.2, count: 2}
  - {family: checkerboard, size: 13x11}
  - {family: rings, size: 19x22, width: 2}
  - {family: rooms, size: 30x41, room: 2, doors: 0, invert: true}
  - {family: fill, size: max}
  - {family: random, size: max, density: 0.2}
  - {family: caves, size: max, density: 0.42}
  - {family: rings, size: max, width: 6, thickness: 3}

format: 1
title: {en: Campsite Signs, ko: 캠핑장 안내판}
aliases: [14940]
tags: [bfs, shortest-path]
difficulty: 2
order: 125
show_tests: true
limits: {time: 1s, memory: 128MiB}
vars: {N: 2..1000, M: 2..1000}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", cells: {"0": wall, "1": free, "2": tap}, markers: {tap: 1}}
legend:
  wall: {en: a tree, ko: 나무}
  free: {en: grass, ko: 잔디밭}
  tap: {en: the water tap, ko: 수돗가}
reference: {file: solve.cpp}
brute_force_cells: 700
samples:
  - input: |
      3 4
      1 1 1 1
      1 0 0 1
      1 2 0 1
    output: |
      3 4 5 6
      2 0 0 7
      1 0 0 8
    note:
      en: The bottom right cell is only two columns from the tap, but the way round the trees takes 8 steps.
      ko: 맨 오른쪽 아래 칸은 수돗가에서 두 열 떨어져 있을 뿐이지만, 나무를 돌아가야 하므로 8걸음이 걸린다.
  - input: |
      2 4
      1 2 0 1
      1 0 1 0
    output: |
      1 0 0 -1
      2 0 -1 0
    note:
      en: Two cells of grass are cut off from the tap, and get -1. The tree in the bottom right cell gets 0, like every other tree.
      ko: 수돗가로 갈 수 없는 잔디밭 두 칸은 -1이다. 맨 오른쪽 아래 칸의 나무는 다른 나무와 마찬가지로 0이다.
tests:
  - {input: "2 2\n0 0\n0 2\n"}
  - {input: "2 2\n2 0\n0 1\n"}
  - {family: fill, size: 4x3, ends: {last: tap}}
  - {family: random, size: [6x9, 9x6], density: [0.2, 0.45]}
  - {family: edges, size: 5x8, density: 0, ends: {first: tap}}
  - {family: maze, size: 21x31, loops: 0.15}
  - {family: fill, size: [row, column]}
  - {family: fill, size: max}
  - {family: serpentine, size: max, ends: {last: tap}}
  - {family: rooms, size: max, doors: 0.6}

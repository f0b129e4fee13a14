format: 1
title: {en: Missing Boards, ko: 구멍 난 다락 바닥}
aliases: [2665]
tags: [zero-one-bfs, dijkstra, shortest-path]
difficulty: 3
order: 198
show_tests: true
limits: {time: 1s, memory: 128MiB}
vars: {N: 1..50}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: "", cells: {"0": wall, "1": free}}
points:
  start: {row: 0, col: 0, cell: free}
  goal: {row: N-1, col: N-1, cell: free}
legend:
  wall: {en: a hole, ko: 구멍}
  free: {en: a board, ko: 널빤지}
  start: {en: the ladder, ko: 사다리}
  goal: {en: the window, ko: 창문}
reference: {use: cheapest_path, from: start, to: goal, moves: orthogonal, costs: {free: 0, wall: 1}, start: free, unreachable: -1}
brute_force_cells: 2500
samples:
  - input: |
      4
      1100
      0010
      1000
      1101
    output: |
      2
    note:
      en: New boards at (1, 0) and (3, 2) make a path down the first column and along the bottom row. One board is not enough. Positions are (row, column), counted from 0.
      ko: (1, 0)과 (3, 2)에 널빤지를 깔면 첫 열을 따라 내려간 뒤 맨 아래 행을 따라가는 길이 생긴다. 한 장으로는 길을 이을 수 없다. 위치는 0부터 센 (행, 열)이다.
  - input: |
      5
      10111
      10101
      11101
      00001
      00001
    output: |
      0
    note:
      en: The old boards already form a path, which goes up the middle column. Its length does not matter.
      ko: 가운데 열에서 위로 올라가면 원래 있던 널빤지만 밟고 갈 수 있다. 멀리 돌아가도 상관없다.
tests:
  - {family: exhaustive, max_cells: 4}
  - {family: random, size: [5, 7, 12], density: 0.55, want: answer > 1}
  - {family: edges, size: 7, density: 0}
  - {family: serpentine, size: 9, transpose: [false, true]}
  - {family: fill, size: max, with: [free, wall]}
  - {family: random, size: max, density: [0.5, 0.8]}
  - {family: serpentine, size: max, thickness: 2, noise: 0.02}

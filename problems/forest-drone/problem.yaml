format: 1
title: {en: A Drone in the Forest, ko: 숲을 지나는 드론}
aliases: [leetcode-1091, leetcode-shortest-path-in-binary-matrix]
tags: [bfs, shortest-path, function]
difficulty: 2
order: 131
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {N: 1..100}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", cells: {"0": free, "1": wall}}
points:
  start: {row: 0, col: 0}
  goal: {row: N-1, col: N-1}
function:
  convention: leetcode
  signature: int shortestPathBinaryMatrix(int[][] grid)
legend:
  free: {en: a clear cell, ko: 빈 칸}
  wall: {en: a tree, ko: 나무}
  start: {en: the cell where the drone takes off, ko: 드론이 이륙하는 칸}
  goal: {en: the cell where the drone lands, ko: 드론이 착륙하는 칸}
# The built-in shortest path may start on a wall, but here the answer is then -1.
reference: {file: solve.cpp}
brute_force_cells: 900
samples:
  - input: "[[0, 1, 0, 1], [1, 0, 1, 0], [1, 1, 1, 0], [0, 0, 1, 0]]"
    output: "6"
    note:
      en: >-
        As (row, column) from 0, the drone visits (0, 0), (1, 1), (0, 2), (1, 3), (2, 3) and (3, 3). Its first three moves each pass
        between two trees.
      ko: >-
        0부터 센 (행, 열)로 적으면 드론은 (0, 0), (1, 1), (0, 2), (1, 3), (2, 3), (3, 3)을 차례로 지난다. 처음 세 번은 두 나무 사이를
        대각선으로 지나간다.
  - input: "[[1, 0], [0, 0]]"
    output: "-1"
    note:
      en: There is a tree in the top left cell, so the drone cannot take off.
      ko: 맨 왼쪽 위 칸에 나무가 있어 이륙할 수 없다.
  - input: "[[0]]"
    output: "1"
    note:
      en: The drone takes off and lands in the same cell, and takes one photograph.
      ko: 이륙하는 칸과 착륙하는 칸이 같으므로 사진을 한 장 찍는다.
tests:
  - {input: "1\n1\n"}
  - {input: "2\n0 0\n0 1\n"}
  - {input: "3\n0 1 0\n1 1 0\n0 0 0\n"}
  - {family: random, size: [6, 9, 14], density: 0.45, want: answer > N+1}
  - {family: edges, size: 7, density: 0, transpose: [false, true]}
  - {family: serpentine, size: 9, transpose: [false, true]}
  - {family: maze, size: 25, loops: 0.05, want: answer > 2*N}
  - {family: [fill, serpentine], size: max}
  - {family: random, size: max, density: 0.5, want: answer > N+20}
  - {family: pocket, size: max, density: 0.05}

format: 1
title: {en: Across the Warehouse, ko: 창고 가로지르기}
aliases: [programmers-1844]
tags: [bfs, shortest-path, function]
difficulty: 1
order: 62
limits: {time: 1s, memory: 256MiB}
vars: {N: 1..100, M: 1..100}
input:
  - line: N M
  - grid: {name: maps, rows: N, cols: M, separator: " ", cells: {"0": wall, "1": free}}
points:
  start: {row: 0, col: 0, cell: free}
  goal: {row: N-1, col: M-1, cell: free}
require:
  - that: N*M >= 2
    says: {en: The grid has at least two cells., ko: 격자에는 칸이 두 개 이상 있다.}
function:
  convention: programmers
  signature: int solution(int[][] maps)
legend:
  wall: {en: a shelf, ko: 선반}
  free: {en: open floor, ko: 빈 바닥}
  start: {en: the charger, ko: 충전소}
  goal: {en: the loading dock, ko: 출고장}
reference: {use: shortest_path, from: start, to: goal, moves: orthogonal, through: [free], count: cells, unreachable: -1}
brute_force_cells: 2500
samples:
  - input: |
      3 4
      1 1 1 0
      0 0 1 1
      1 1 0 1
    output: "6"
    note:
      en: The robot goes right two, down one, right one and down one. That is 5 moves, and it scans 6 cells.
      ko: 오른쪽으로 두 칸, 아래로 한 칸, 오른쪽으로 한 칸, 아래로 한 칸 간다. 다섯 번 움직이는 동안 여섯 칸을 스캔한다.
  - input: |
      2 3
      1 1 0
      1 0 1
    output: "-1"
    note:
      en: The robot can get to (0, 1), but that cell touches the dock only at a corner.
      ko: (0, 1)까지는 갈 수 있지만, 그 칸은 출고장과 꼭짓점에서만 닿아 있다.
tests:
  - {family: exhaustive, max_cells: 3}
  - {family: random, size: [6x8, 9x6], density: 0.3, want: answer > N+M-1}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: serpentine, size: 9x9, width: 2, transpose: [false, true]}
  - {family: maze, size: 11x15, loops: 0.2, want: answer > N+M-1}
  - {family: fill, size: [row, column, max]}
  - {family: serpentine, size: max}
  - {family: random, size: max, density: 0.35, want: answer > N+M+10}
  - {family: pocket, size: max, density: 0.05}

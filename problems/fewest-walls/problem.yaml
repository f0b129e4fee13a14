format: 1
title: {en: Fewest Walls, ko: 벽 적게 뚫기}
aliases: [1261]
tags: [zero-one-bfs, dijkstra, shortest-path]
difficulty: 3
order: 200
limits: {time: 1s, memory: 128MiB}
vars: {M: 1..100, N: 1..100}
input:
  - line: M N
  - grid: {rows: N, cols: M, separator: "", cells: {"0": free, "1": wall}}
points:
  start: {row: 0, col: 0, cell: free}
  goal: {row: N-1, col: M-1, cell: free}
legend:
  free: {en: open floor, ko: 빈 바닥}
  wall: {en: a wall, ko: 벽}
  start: {en: the fuse box, ko: 배전함}
  goal: {en: the lift, ko: 승강기}
reference: {use: cheapest_path, from: start, to: goal, moves: orthogonal, costs: {free: 0, wall: 1}, start: free, unreachable: -1}
subtasks:
  - {name: narrow, points: 20, vars: {N: 1..2}}
  - name: few-walls
    points: 30
    require:
      - that: count(wall) <= 8
        says: {en: At most 8 cells are walls., ko: 벽은 8칸 이하이다.}
  - {name: full, points: 50, needs: [narrow, few-walls]}
brute_force_cells: 200
samples:
  - input: |
      5 3
      01100
      11011
      00110
    output: |
      3
    note:
      en: One best route runs along the top row and then down the last column, through the walls at (0, 1), (0, 2) and (1, 4).
      ko: 맨 윗줄을 따라간 뒤 맨 오른쪽 열로 내려가면 (0, 1), (0, 2), (1, 4)의 벽 세 칸을 뚫는다. 이보다 적게 뚫을 수는 없다.
  - input: |
      3 5
      000
      110
      000
      011
      000
    output: |
      0
    note:
      en: The cable can wind round every wall, going left along the middle row. Its length does not matter.
      ko: 가운데 줄에서 왼쪽으로 돌아가면 벽을 하나도 뚫지 않아도 된다. 전선의 길이는 상관없다.
tests:
  - {family: exhaustive, max_cells: 3}
  - {family: checkerboard, size: 2x2}
  - {family: random, size: 2x12, density: 0.5, count: 2, want: answer > 1}
  - {family: serpentine, size: 2x21, transpose: true}
  - {family: random, size: [4x5, 6x3], density: 0.45, want: count(wall) <= 8 and answer > 1}
  - {family: edges, size: 5x8, density: 0}
  - {family: random, size: [7x12, 12x7], density: 0.6, want: answer > 2}
  - {family: serpentine, size: [5x5, 9x9], transpose: [false, true]}
  - {family: fill, size: [row, column], with: wall}
  - {family: random, size: 2xmax, density: [0.3, 0.7]}
  - {family: barriers, size: maxx2, walls: 4}
  - {family: fill, size: max, with: [free, wall]}
  - {family: pocket, size: max, thickness: [1, 2]}
  - {family: random, size: max, density: [0.45, 0.6, 0.85]}
  - {family: maze, size: [max, 60x99], noise: 0.1}
  - {family: serpentine, size: max, thickness: 2, noise: 0.02, transpose: [false, true]}
  - {family: diagonal, size: max}

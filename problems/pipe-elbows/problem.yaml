format: 1
title: {en: Pipes and Elbows, ko: 온실 배관 공사}
aliases: [programmers-67259]
tags: [dijkstra, state, shortest-path, function]
difficulty: 3
order: 238
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {N: 3..25}
input:
  - line: N
  - grid: {name: board, rows: N, cols: N, separator: " ", cells: {"0": free, "1": wall}}
points:
  start: {row: 0, col: 0, cell: free}
  goal: {row: N-1, col: N-1, cell: free}
require:
  - that: connected(start, goal, free)
    says: {en: A pipe can always be laid from the pump to the sprinkler., ko: 펌프에서 살수기까지 관을 놓는 방법이 항상 있다.}
function:
  convention: programmers
  signature: int solution(int[][] board)
legend:
  free: {en: open floor, ko: 빈 바닥}
  wall: {en: a flower bed, ko: 화단}
  start: {en: the pump, ko: 펌프}
  goal: {en: the sprinkler, ko: 살수기}
reference: {file: solve.cpp}
brute_force_cells: 625
samples:
  - input: |
      4
      0 0 1 0
      1 0 0 0
      0 0 1 0
      0 0 1 0
    output: "2100"
    note:
      en: The pipe goes right one, down one, right two and down two. That is 6 sections and 3 elbows, which cost 600 + 1,500.
      ko: 오른쪽으로 한 칸, 아래로 한 칸, 오른쪽으로 두 칸, 아래로 두 칸 잇는다. 직관 6개와 엘보 3개가 들어 비용은 600 + 1,500이다.
  - input: |
      6
      0 0 0 0 0 0
      0 0 1 1 1 0
      1 0 0 1 1 0
      1 1 0 0 0 0
      1 1 1 0 1 1
      1 1 1 0 0 0
    output: "3400"
    note:
      en: >-
        Going right five, down three, left two, down two and right two takes 14 sections and 4 elbows, and costs 3,400. The shortest pipes have only 10 sections,
        but at least 6 elbows, and cost 4,000 or more.
      ko: >-
        오른쪽으로 다섯 칸, 아래로 세 칸, 왼쪽으로 두 칸, 아래로 두 칸, 오른쪽으로 두 칸 이으면 직관 14개와 엘보 4개가 들어 비용은 3,400이다.
        가장 짧게 이으면 직관은 10개뿐이지만 엘보가 6개 이상이어서 비용이 4,000 이상이다.
tests:
  - {input: "3\n0 1 0\n0 1 0\n0 0 0\n"}
  - {input: "3\n0 0 0\n1 1 0\n0 0 0\n"}
  # One cost for each cell is wrong here, in whatever order the moves are tried.
  - {input: "7\n0 0 0 0 1 0 1\n0 1 0 0 0 0 0\n0 1 1 0 1 0 1\n0 0 1 0 1 1 0\n1 0 0 0 0 1 0\n1 0 0 1 1 0 0\n0 1 0 0 0 0 0\n"}
  - {input: "7\n0 0 0 0 1 1 0\n0 1 1 0 0 0 1\n0 0 1 1 0 0 0\n0 0 0 0 0 1 0\n1 0 1 1 0 1 0\n0 0 0 1 1 0 0\n1 0 1 0 0 0 0\n"}
  - {family: random, size: [6, 9], density: 0.25, count: 2}
  - {family: serpentine, size: 9, transpose: [false, true]}
  - {family: fill, size: max}
  - {family: random, size: max, density: [0.15, 0.3]}
  - {family: staircase, size: max}

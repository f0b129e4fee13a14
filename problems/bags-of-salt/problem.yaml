format: 1
title: {en: Bags of Salt, ko: 빙판길과 소금 자루}
aliases: [14442]
tags: [bfs, state]
difficulty: 3
order: 235
show_tests: true
# Eleven million states take ordinary Python up to half a minute.
limits:
  time: 2s
  memory: 512MiB
  languages: {python: {time: 45s}, pypy: {time: 10s}}
vars: {N: 1..1000, M: 1..1000, K: 1..10}
input:
  - line: N M K
  - grid: {rows: N, cols: M, separator: "", cells: {"0": free, "1": wall}}
points:
  start: {row: 0, col: 0, cell: free}
  goal: {row: N-1, col: M-1, cell: free}
legend:
  K: {en: the number of bags of salt, ko: 소금 자루의 수}
  free: {en: dry ground, ko: 마른 땅}
  wall: {en: ice, ko: 빙판}
  start: {en: the post office, ko: 우체국}
  goal: {en: the farm, ko: 농장}
reference:
  use: shortest_path
  from: start
  to: goal
  moves: orthogonal
  through: [free]
  break: {cells: [wall], at_most: K}
  count: cells
  unreachable: -1
brute_force_cells: 1500
samples:
  - input: |
      3 7 2
      0100110
      0100110
      0000110
    output: |
      9
    note:
      en: The two columns of ice on the right need both bags. So the postman goes down and then along the bottom row, and uses no salt on the left.
      ko: 오른쪽의 빙판 두 열을 건너려면 두 자루가 모두 필요하다. 그래서 왼쪽에서는 소금을 쓰지 않고, 아래로 내려간 뒤 맨 아래 행을 따라간다.
  - input: |
      3 4 2
      0111
      1111
      0110
    output: |
      -1
    note:
      en: Every route crosses at least three cells of ice, and there are only two bags.
      ko: 어느 길로 가도 빙판을 세 칸 이상 지나야 하는데 소금은 두 자루뿐이다.
tests:
  - {input: "1 1 1\n0\n"}
  - {input: "1 12 10\n011111111110\n"}
  - {input: "13 1 10\n0\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n0\n"}
  # Salt would shorten the first part, but all of it is needed at the end.
  - {input: "3 8 2\n01000110\n01010110\n00010110\n"}
  - {input: "8 3 2\n000\n110\n000\n011\n000\n111\n111\n000\n"}
  - {family: random, size: [8x11, 11x8], density: 0.5, vars: {K: [1, 3]}, want: answer > N+M-1}
  - {family: serpentine, size: 13x13, thickness: 3, vars: {K: 2}, transpose: [false, true], plug: 0.5}
  - {family: serpentine, size: 41x9, vars: {K: 7}}
  - {family: random, size: [row, column], density: 0.005, vars: {K: 6}}
  - {family: pocket, size: 150x200, thickness: 11, density: 0.1, vars: {K: 10}}
  - {family: serpentine, size: max, thickness: 3, vars: {K: 2}}
  - {family: random, size: max, density: 0.3, vars: {K: 10}, want: answer > 0}

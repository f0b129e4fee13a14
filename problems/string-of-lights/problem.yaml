format: 1
title: {en: A String of Lights, ko: 전구 줄 걸기}
aliases: [1189]
tags: [backtracking, dfs]
difficulty: 2
order: 150
show_tests: true
limits: {time: 2s, memory: 128MiB}
vars: {R: 1..5, C: 1..5, K: 1..R*C}
input:
  - line: R C K
  - grid: {rows: R, cols: C, separator: "", cells: {".": free, T: wall}}
points:
  start: {row: R-1, col: 0, cell: free}
  goal: {row: 0, col: C-1, cell: free}
legend:
  K: {en: the number of bulbs, ko: 전구의 수}
  free: {en: an empty pane, ko: 빈 칸}
  wall: {en: a pane with a toy in it, ko: 장난감이 놓인 칸}
  start: {en: the pane of the first bulb, ko: 첫 전구를 거는 칸}
  goal: {en: the pane of the last bulb, ko: 마지막 전구를 거는 칸}
reference: {file: solve.cpp}
samples:
  - input: |
      3 3 5
      ...
      .T.
      ...
    output: |
      2
    note:
      en: The string goes round the toy, either along the left and the top, or along the bottom and the right.
      ko: 장난감을 피해 왼쪽과 위쪽 가장자리를 따라가거나, 아래쪽과 오른쪽 가장자리를 따라간다.
  - input: |
      2 3 6
      ...
      ...
    output: |
      1
    note:
      en: Every pane needs a bulb. The only way is up, right, down, right, up.
      ko: 모든 칸에 전구를 걸어야 한다. 위, 오른쪽, 아래, 오른쪽, 위 순서로 가는 방법뿐이다.
tests:
  - {input: "1 1 1\n.\n"}
  - {input: "1 5 5\n.....\n"}
  - {input: "5 1 5\n.\n.\nT\n.\n.\n"}
  - {input: "2 2 1\n..\n..\n"}
  - {family: random, size: [3x5, 5x3, 4x4], density: 0.15, want: answer > 1}
  - {family: random, size: max, density: 0.12, count: 2, want: answer > 5}
  - {family: fill, size: max, vars: {K: [9, 16, 19, 25]}}

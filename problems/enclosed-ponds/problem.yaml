format: 1
title: {en: Enclosed Ponds, ko: 고인 물 메우기}
aliases: [leetcode-130, leetcode-surrounded-regions]
tags: [bfs, dfs, flood-fill, multi-source, function]
difficulty: 2
order: 115
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..200, C: 1..200}
input:
  - line: R C
  - grid: {name: board, rows: R, cols: C, separator: "", cells: {O: water, X: ground}}
function:
  convention: leetcode
  signature: void solve(char[][] board)
  changes: board
legend:
  water: {en: water, ko: 물}
  ground: {en: dry ground, ko: 마른 땅}
terrain: {open: water, blocked: ground}
reference: {file: solve.cpp}
samples:
  - input: |
      4 8
      XXXXXXXX
      XOXOXOOO
      XOXXXOXX
      OXXXXXXX
    output: |
      XXXXXXXX
      XXXXXOOO
      XXXXXOXX
      OXXXXXXX
    note:
      en: Positions are (row, column), counted from 0. The pond of four cells reaches the right edge, and the single cell at (3, 0) is on the edge itself, so both stay. The pond at (1, 3) is filled. So is the pond at (1, 1) and (2, 1), which touches (3, 0) only at a corner.
      ko: 위치는 (행, 열)이며 0부터 센다. 네 칸짜리 웅덩이는 오른쪽 가장자리에 닿아 있고 (3, 0)의 한 칸은 그 자체가 가장자리에 있으므로 둘 다 남는다. (1, 3)의 웅덩이는 메운다. (1, 1)과 (2, 1)의 웅덩이도 (3, 0)과 꼭짓점에서만 닿아 있으므로 메운다.
  - input: |
      2 3
      XOX
      OXO
    output: |
      XOX
      OXO
    note:
      en: With only two rows, every cell is on the edge, so nothing changes.
      ko: 행이 두 개뿐이면 모든 칸이 가장자리에 있으므로 아무것도 바뀌지 않는다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {input: "3 3\nOXO\nXOX\nOXO\n"}
  # A pond for each edge that drains only through that edge, and one that does not drain.
  - {input: "7 8\nXXXOXXXX\nXXXOXXXX\nXXXXXXOO\nXXXOOXXX\nOOXXXXXX\nXXXXOXXX\nXXXXOXXX\n"}
  - {family: random, size: [7x12, 13x8], density: 0.45, count: 2}
  - {family: rings, size: 11x14, invert: true}
  - {family: random, size: [row, column], density: 0.5}
  - {family: caves, size: 40x60}
  - {family: [fill, spiral], size: max}
  - {family: rings, size: max, width: 98}
  - {family: random, size: max, density: 0.42}

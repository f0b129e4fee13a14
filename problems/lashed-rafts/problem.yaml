format: 1
title: {en: Lashed Rafts, ko: 뗏목으로 만든 무대}
aliases: [leetcode-695, leetcode-max-area-of-island]
tags: [bfs, dfs, flood-fill, components, function]
difficulty: 1
order: 67
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..50, C: 1..50}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: " ", cells: {"0": water, "1": raft}}
function:
  convention: leetcode
  signature: int maxAreaOfIsland(int[][] grid)
legend:
  water: {en: open water, ko: 물}
  raft: {en: a raft, ko: 뗏목}
terrain: {open: raft, blocked: water}
reference: {use: components, of: [raft], moves: orthogonal, report: largest}
brute_force_cells: 600
samples:
  - input: "[[1, 1, 0, 0, 0], [0, 0, 1, 0, 1], [1, 0, 1, 1, 1]]"
    output: "5"
    note:
      en: The platforms have 2, 5 and 1 rafts. Those of 2 and 5 touch only at a corner, so they are separate.
      ko: 발판을 이루는 뗏목은 각각 2개, 5개, 1개이다. 2개짜리와 5개짜리는 꼭짓점에서만 닿아 있으므로 서로 다른 발판이다.
  - input: "[[0, 0], [0, 0], [0, 0]]"
    output: "0"
    note:
      en: The lake has no raft.
      ko: 호수에 뗏목이 하나도 없다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {family: random, size: [4x7, 9x5], density: 0.45, count: 2}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: spiral, size: 9x11}
  - {family: islands, size: 20x30, islands: 12}
  - {family: random, size: [row, column], density: 0.2}
  - {family: [fill, checkerboard], size: max}
  - {family: random, size: max, density: 0.42}

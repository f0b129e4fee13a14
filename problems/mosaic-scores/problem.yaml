format: 1
title: {en: Mosaic Scores, ko: 모자이크 게임의 점수}
aliases: [1303]
tags: [bfs, dfs, flood-fill, components]
difficulty: 2
order: 92
show_tests: true
limits: {time: 2s, memory: 128MiB}
vars: {N: 1..100, M: 1..100}
input:
  - line: N M
  - grid: {rows: M, cols: N, separator: "", cells: {W: white, B: blue}}
require:
  - that: count(white) > 0 and count(blue) > 0
    says: {en: There is at least one tile of each colour., ko: 두 색의 타일이 각각 한 개 이상 있다.}
legend:
  white: {en: a white tile, ko: 흰색 타일}
  blue: {en: a blue tile, ko: 파란색 타일}
terrain: {open: white, blocked: blue}
reference: {file: solve.cpp}
brute_force_cells: 600
samples:
  - input: |
      4 3
      WWBW
      BWBB
      BBWW
    output: |
      14 18
    note:
      en: >-
        White has groups of 3, 1 and 2 tiles, which score 9 + 1 + 4 = 14. Blue has two groups of 3, which touch only at a corner
        and score 9 + 9 = 18.
      ko: >-
        흰색 묶음은 타일이 각각 3, 1, 2개이므로 9 + 1 + 4 = 14점이다. 파란색은 꼭짓점에서만 닿은 3개짜리 묶음이 둘이므로
        9 + 9 = 18점이다.
  - input: |
      1 3
      B
      B
      W
    output: |
      1 4
    note:
      en: The board has one column and three rows. White's score is printed first, although blue has the first tile.
      ko: 판은 열이 하나이고 행이 셋이다. 첫 타일이 파란색이어도 흰색의 점수를 먼저 출력한다.
tests:
  - {input: "2 1\nWB\n"}
  - {family: random, size: [4x7, 9x5], density: 0.5, count: 2}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: [spiral, rings], size: 9x11}
  - {family: random, size: [row, column], density: 0.4}
  - {family: fill, size: max, ends: {last: blue}}
  - {family: [checkerboard, serpentine], size: max, invert: true}
  - {family: random, size: max, density: 0.6}

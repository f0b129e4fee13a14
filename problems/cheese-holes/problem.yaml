format: 1
title: {en: Holes in the Cheese, ko: 치즈 단면의 구멍}
aliases: [cses-1192]
tags: [bfs, dfs, flood-fill, components]
difficulty: 1
order: 35
show_tests: true
limits: {time: 1s, memory: 512MiB}
vars: {N: 1..1000, M: 1..1000}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: "", cells: {".": free, "#": wall}}
legend:
  free: {en: air, ko: 빈 곳}
  wall: {en: cheese, ko: 치즈}
reference: {use: components, of: [free], moves: orthogonal, report: count}
brute_force_cells: 700
samples:
  - input: |
      4 7
      #######
      #..#.#.
      ##.##..
      #######
    output: |
      3
    note:
      en: There are holes of 3, 1 and 3 cells. The single cell touches the hole on the right only at a corner. That hole is open to the edge, and still counts.
      ko: 3칸, 1칸, 3칸짜리 구멍이 있다. 1칸짜리 구멍은 오른쪽 구멍과 꼭짓점에서만 닿아 있다. 오른쪽 구멍은 가장자리에 닿아 있지만 똑같이 센다.
  - input: |
      2 3
      ###
      ###
    output: |
      0
    note:
      en: This slice has no holes.
      ko: 구멍이 하나도 없다.
tests:
  - {input: "1 1\n.\n"}
  - {family: checkerboard, size: 3x4}
  - {family: edges, size: 4x6, density: 0, transpose: [false, true]}
  - {family: spiral, size: 9x8}
  - {family: random, size: [7x12, 12x7], density: 0.45}
  - {family: caves, size: 20x30}
  - {family: random, size: [row, column], density: 0.3}
  - {family: fill, size: max}
  - {family: checkerboard, size: max}
  - {family: random, size: max, density: 0.4}

format: 1
title: {en: Paint Bucket, ko: 페인트 통}
tags: [bfs, dfs, flood-fill]
difficulty: 1
order: 40
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..1000, C: 1..1000}
input:
  - line: R C r c
  - grid: {rows: R, cols: C, separator: "", cells: a..y}
points:
  start: {row: r, col: c}
legend:
  cells: {en: the colour of a pixel, ko: 픽셀의 색}
  start: {en: the clicked pixel, ko: 클릭한 픽셀}
terrain: {open: a, blocked: b}
reference: {use: flood_fill, from: start, moves: orthogonal, paint: z}
samples:
  - input: |
      3 5 1 2
      aabba
      cbbac
      bcbbb
    output: |
      aazza
      czzac
      bczzz
    note:
      en: The click paints seven pixels of colour `b`. The one at the bottom left touches them only at a corner, and stays.
      ko: 색이 `b`인 픽셀 일곱 개가 칠해진다. 왼쪽 아래의 `b`는 이 영역과 꼭짓점에서만 닿아 있어서 그대로 남는다.
  - input: |
      2 3 0 1
      xyx
      xxy
    output: |
      xzx
      xxy
    note:
      en: No pixel beside the clicked one has its colour, so it alone is painted.
      ko: 클릭한 픽셀의 상하좌우에 같은 색이 없으므로 그 픽셀만 칠해진다.
tests:
  - {family: fill, size: [1x1, 3x4]}
  - {family: exhaustive, max_cells: 4, with: [a, y], at_most: 6}
  - {family: random, size: [5x8, 9x4], density: 0.35, count: 2}
  - {family: checkerboard, size: 6x7, points: centre}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: diagonal, size: 7x9, terrain: {open: y, blocked: x}}
  - {family: spiral, size: 9x11, flip: [none, both], terrain: {open: m, blocked: a l n}}
  - {family: rings, size: 15x20, points: centre}
  - {family: weights, size: 30x40, shape: [noise, plateaus]}
  - {family: fill, size: 50x50, terrain: {open: k}}
  - {family: caves, size: 120x90, terrain: {open: g, blocked: f h q}}
  - {family: fill, size: [row, column], flip: both}
  - {family: serpentine, size: max, transpose: true}
  - {family: fill, size: max, points: [ends, centre]}
  - {family: random, size: max, density: 0.3, points: centre, terrain: {open: y, blocked: a b w x}}
  - {family: maze, size: max, loops: 0.02}
  - {family: spiral, size: max}
  - {family: [staircase, fractal], size: max}

format: 1
title: {en: Colour Regions, ko: 등불 아래의 조각보}
aliases: [10026]
tags: [flood-fill, components]
difficulty: 2
order: 110
limits: {time: 1s, memory: 128MiB}
vars: {N: 1..100}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: "", cells: {R: red, G: green, B: blue}}
legend:
  red: {en: a red patch, ko: 빨간 조각}
  green: {en: a green patch, ko: 초록 조각}
  blue: {en: a blue patch, ko: 파란 조각}
terrain: {open: red green, blocked: blue}
reference: {file: solve.cpp}
samples:
  - input: |
      4
      RRGB
      RGGB
      BBRB
      GBRR
    output: |
      6 4
    note:
      en: By day there are two regions of each colour. By lamplight both red regions merge with the green one between them, while the green patch at the bottom left stays on its own.
      ko: 낮에는 색마다 영역이 두 개씩 있다. 등불 아래에서는 빨간 영역 둘과 그 사이의 초록 영역이 하나로 합쳐지고, 왼쪽 아래의 초록 조각은 그대로 따로 남는다.
  - input: |
      2
      RG
      GR
    output: |
      4 1
    note:
      en: Patches of the same colour touch only at a corner, so by day each is a region. By lamplight all four look alike.
      ko: 같은 색 조각끼리는 꼭짓점에서만 닿으므로 낮에는 조각 하나하나가 영역이다. 등불 아래에서는 네 조각이 모두 같은 색으로 보인다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {family: weights, size: [2, 3, 5, 10], shape: noise}
  - {family: weights, size: 10, shape: plateaus, scale: 3}
  - {family: checkerboard, size: 5, terrain: {open: [red, green], blocked: blue}}
  - {family: edges, size: 7, density: 0, terrain: {open: green, blocked: blue}, transpose: [false, true]}
  - {family: spiral, size: 9, terrain: {open: green, blocked: red}}
  - {family: rings, size: 9}
  - {family: caves, size: 40}
  - {family: fill, size: max, with: [green, blue]}
  - {family: checkerboard, size: max, terrain: {open: red, blocked: [green, blue]}}
  - {family: weights, size: max, shape: [noise, plateaus, swirls]}
  - {family: spiral, size: max}
  - {family: maze, size: max, terrain: {open: blue, blocked: red green}}
  - {family: random, size: max, density: 0.1}

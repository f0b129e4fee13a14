format: 1
title: {en: The Largest Picture, ko: 전광판의 가장 큰 그림}
aliases: [1926]
tags: [flood-fill, components]
difficulty: 2
order: 90
limits: {time: 2s, memory: 128MiB}
vars: {N: 1..500, M: 1..500}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", cells: {"0": dark, "1": lit}}
legend:
  dark: {en: a lamp that is off, ko: 꺼진 전구}
  lit: {en: a lamp that is on, ko: 켜진 전구}
terrain: {open: lit, blocked: dark}
reference: {use: components, of: [lit], moves: orthogonal, report: [count, largest]}
samples:
  - input: |
      4 6
      1 1 0 0 0 1
      0 1 0 1 0 1
      0 0 1 1 0 0
      1 0 1 1 0 0
    output: |
      4
      5
    note:
      en: The pictures have 3, 2, 5 and 1 lamps. Those of 3 and 5 touch only at a corner, so they are separate.
      ko: 그림의 크기는 각각 3, 2, 5, 1이다. 크기가 3인 그림과 5인 그림은 대각선으로만 닿아 있으므로 서로 다른 그림이다.
  - input: |
      2 3
      0 0 0
      0 0 0
    output: |
      0
      0
    note:
      en: Every lamp is off, so there is no picture.
      ko: 전구가 모두 꺼져 있어서 그림이 하나도 없다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {family: random, size: [3x7, 9x4], density: 0.45, count: 2, want: answer > 1}
  - {family: checkerboard, size: 5x6}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: spiral, size: 9x11}
  - {family: rings, size: 9x9}
  - {family: islands, size: 10x10, islands: 6}
  - {family: rooms, size: 40x70, doors: 0.4}
  - {family: fill, size: 50x50}
  - {family: caves, size: 120x80}
  - {family: random, size: [row, column], density: 0.2}
  - {family: fill, size: max, with: [dark, lit]}
  - {family: checkerboard, size: max}
  - {family: random, size: max, density: 0.4}
  - {family: spiral, size: max}
  - {family: comb, size: max}
  - {family: caves, size: max, density: 0.5}
  - {family: [staircase, fractal], size: max}
